; Installs for one user, with no administrator. It is given VERSION, FILES (the folder to install), REMOVALS and OUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define NAME "His Majesty's Reign"
!define PROGRAM "$INSTDIR\his-majestys-reign.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\his-majestys-reign"

Name "${NAME}"
OutFile "${OUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\his-majestys-reign"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON his-majestys-reign.ico
!define MUI_UNICON his-majestys-reign.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your campaigns, characters, backups and settings stay where they are."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Register extension description
  WriteRegStr HKCU "Software\Classes\.${extension}" "" "HisMajestysReign.${extension}"
  WriteRegStr HKCU "Software\Classes\HisMajestysReign.${extension}" "" "${NAME} ${description}"
  WriteRegStr HKCU "Software\Classes\HisMajestysReign.${extension}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\HisMajestysReign.${extension}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro Unregister extension description
  ReadRegStr $0 HKCU "Software\Classes\.${extension}" ""
  ${If} $0 == "HisMajestysReign.${extension}"
    DeleteRegKey HKCU "Software\Classes\.${extension}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\HisMajestysReign.${extension}"
!macroend

!macro ForEachFileType action
  !insertmacro ${action} hmr "campaign"
  !insertmacro ${action} hmrchar "character"
  !insertmacro ${action} hmrrules "house rules"
  !insertmacro ${action} hmradv "adventure"
  ; Explorer is told that the file types have changed.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
  !insertmacro ForEachFileType Register

  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The files are removed by name, and a folder only if it is empty, since someone may have saved a campaign there.
Section Uninstall
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro ForEachFileType Unregister
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
