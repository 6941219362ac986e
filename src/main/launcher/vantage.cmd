@echo off
rem Runs the Vantage that lies beside this script. JAVA_HOME chooses the Java, and JAVA_OPTS reaches it.
setlocal DisableDelayedExpansion

rem Otherwise a java.exe in the working folder, among the scans, would be the one to run.
set "NoDefaultCurrentDirectoryInExePath=1"
set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
"%java%" -version >nul 2>&1
if errorlevel 1 (
    echo Java was not found. Install a JDK, version 17 or later, or name one in JAVA_HOME. 1>&2
    exit /b 1
)

set "classes="
if exist "%~dp0vantage.jsa" set classes="-XX:SharedArchiveFile=%~dp0vantage.jsa"

"%java%" "@%~dp0jvm.options" %classes% %JAVA_OPTS% -jar "%~dp0vantage.jar" %*
exit /b %errorlevel%
