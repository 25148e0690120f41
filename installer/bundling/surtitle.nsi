; Installs for one user, so it needs no administrator. windows.py defines VERSION, FROZEN, ICON, SUFFIXES and OUT.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Surtitle"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Surtitle"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Surtitle"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Surtitle.Document"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\surtitle.exe"
!include LogicLib.nsh
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString STILL_RUNNING ${LANG_ENGLISH} "Surtitle is running. Quit it from its tray icon, then try again."
LangString STILL_RUNNING ${LANG_SIMPCHINESE} "Surtitle 正在运行。请从托盘图标退出，然后重试。"

!macro OfferToOpen suffix
  WriteRegStr HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend

!macro WithdrawOffer suffix
  DeleteRegValue HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "${FILE_TYPE}"
!macroend

!macro ForEachSuffix ACTION
  !include "${SUFFIXES}"
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; A running program cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_RUNNING)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; Only what the installer put there. The user's data is in $LOCALAPPDATA\surtitle, which is never touched.
!macro RemoveProgram
  !insertmacro WaitUntilClosed surtitle.exe
  !insertmacro WaitUntilClosed surtitle-console.exe
  Delete "$INSTDIR\surtitle.exe"
  Delete "$INSTDIR\surtitle-console.exe"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section Install
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Surtitle.lnk" "$INSTDIR\surtitle.exe"

  WriteRegStr HKCU "${LISTING}" DisplayName "Surtitle"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\surtitle.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1

  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open" FriendlyAppName "Surtitle"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\surtitle.exe" "%1"'
  !insertmacro ForEachSuffix OfferToOpen
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Surtitle.lnk"
  DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" "Surtitle"
  DeleteRegKey HKCU "${LISTING}"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  !insertmacro ForEachSuffix WithdrawOffer
SectionEnd
