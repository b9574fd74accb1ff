@echo off
rem Builds the jar when it is missing or older than its sources, then runs it, as ./quint does.
rem No path is expanded inside brackets, where a name such as "Program Files (x86)" would end them.
setlocal EnableExtensions DisableDelayedExpansion
set "root=%~dp0."
set "target=%~dp0cli\target\quick"
set "install_jdk=Install a JDK of version 17 or later, such as Temurin from adoptium.net."
set "install_maven=Install Maven 3.6.3 or later from maven.apache.org, and put its bin folder on the PATH."

if not defined JAVA_HOME goto check_java
set "JAVA_HOME=%JAVA_HOME:"=%"
set "install_jdk=%install_jdk% Then unset JAVA_HOME, or point it there."
set "problem=Java was not found in JAVA_HOME. %install_jdk%"
if not exist "%JAVA_HOME%\bin\java.exe" goto fail
set "PATH=%JAVA_HOME%\bin;%PATH%"

:check_java
set "version="
for /f "tokens=3,4" %%A in ('java -fullversion 2^>^&1') do if "%%A"=="version" set "version=%%~B"
set "problem=Java was not found. %install_jdk%"
if not defined version goto fail
set "problem=Java %version% is too old. %install_jdk%"
for /f "delims=.+-" %%A in ("%version%") do if %%A LSS 17 goto fail

if not exist "%target%\quint.jar" goto build
if not exist "%target%\built" goto build
java -cp "%target%\quint.jar" quint.cli.BuildCheck "%root%" "%target%\built" 2>nul
if not errorlevel 1 goto run

:build
set "version="
for /f "tokens=1,2" %%A in ('javac -version 2^>^&1') do if "%%A"=="javac" set "version=%%B"
set "problem=Quint must be built, and no JDK was found. %install_jdk%"
if not defined version goto fail
set "problem=JDK %version% is too old. %install_jdk%"
for /f "delims=.+-" %%A in ("%version%") do if %%A LSS 17 goto fail

set "version="
for /f "tokens=2,3" %%A in ('mvn -B -v 2^>nul') do if "%%A"=="Maven" if not defined version set "version=%%B"
set "problem=Maven was not found. %install_maven%"
if not defined version goto fail
set "problem=Maven %version% is too old. %install_maven%"
for /f "tokens=1-3 delims=.-" %%A in ("%version%") do set /a "number=%%A * 1000000 + %%B * 1000 + %%C"
if %number% LSS 3006003 goto fail

if not exist "%target%" mkdir "%target%" 2>nul
type nul >"%target%\built.new"
set "problem=Quint must be built, and its folder can't be written. Copy it to a folder of yours."
if not exist "%target%\built.new" goto fail
if exist "%target%\quint.jar" del "%target%\quint.jar" 2>nul
set "problem=Quint must be built again, and its jar is in use. Close the other copies of Quint."
if exist "%target%\quint.jar" goto fail

echo Building Quint. This happens only when its sources have changed. 1>&2
pushd "%root%"
rem Maven leaves copies of deleted resources behind, which would end up in the jar.
if exist effects\target\quick\classes\quint\packs rmdir /s /q effects\target\quick\classes\quint\packs
call mvn -B -q -Pquick -Dmaven.test.skip -pl cli -am package <nul 1>&2
set "status=%errorlevel%"
popd
set "problem=the build failed; Maven's messages are above."
if not "%status%"=="0" goto fail
move /y "%target%\built.new" "%target%\built" >nul

:run
java -XX:+UseSerialGC %QUINT_JAVA_OPTS% -jar "%target%\quint.jar" %*
exit /b %errorlevel%

:fail
echo quint: %problem% 1>&2
exit /b 1
