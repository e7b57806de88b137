# shellcheck shell=bash disable=SC2034
# What the packaging scripts share. They read it from the top of the checkout.

version=$(sed -n 's/^project(.* VERSION \([0-9.]*\) .*/\1/p' CMakeLists.txt)
name=his-majestys-reign-$version

# These Debian packages are compiled into the programs, on every system.
compiled_in=(libfmt-dev nlohmann-json3-dev libboost1.74-dev libqrcodegencpp-dev)

# Copies the licences of some Debian packages into a folder, with a list that says where their source is.
add_licences() {
  local folder=$1/libraries package
  shift
  mkdir -p "$folder"
  for package; do cp -L "/usr/share/doc/${package%:*}/copyright" "$folder/${package%:*}.txt"; done
  cp -rL /usr/share/common-licenses "$folder/"
  {
    echo "This download includes code from these source packages of Debian 12, unchanged. Each is kept at"
    echo "https://snapshot.debian.org/package/NAME/VERSION/. You may replace any shared library with your own build."
    echo "Where a licence refers to /usr/share/common-licenses, see the folder of that name here."
    echo
    dpkg-query -W -f '${source:Package} ${source:Version}\n' "$@" | sort -u
  } >"$folder/SOURCES.txt"
}
