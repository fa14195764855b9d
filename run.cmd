@echo off
rem Runs `cavagnole` from this folder with the locked dependencies, as `run` does elsewhere.
rem Needs only Python 3.11 to 3.14. Its own messages go to standard error.
setlocal DisableDelayedExpansion
set "here=%~dp0"

rem Each Python is asked to run something: the `python` that only opens the Microsoft Store then fails.
set "python="
call :try "%%here%%.venv\Scripts\python.exe"
for %%v in (3.13 3.14 3.12 3.11) do call :try py -%%v
call :try python
call :try python3
if not defined python goto missing

%python% -I "%here%deploy\windows_environment.py"
if errorlevel 1 exit /b 1
"%here%.venv\Scripts\python.exe" -P -m kiosk %*
exit /b %errorlevel%

:try
if defined python exit /b
%* -I -c "import sys, sysconfig; sys.exit(sys.version_info[:2] not in [(3, 11), (3, 12), (3, 13), (3, 14)] or sysconfig.get_platform() != 'win-amd64')" <nul >nul 2>nul
if "%errorlevel%"=="0" set python=%*
exit /b

:missing
>&2 echo Cavagnole needs the 64-bit Python 3.11, 3.12, 3.13 or 3.14, and none of them was found.
>&2 echo Install 3.13 from https://www.python.org/downloads/windows/ and run this again.
exit /b 1
