package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a copy of ./quint in a bare checkout, with stand-ins for Java and Maven. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final List<String> SYSTEM_TOOLS =
      List.of("dirname", "find", "head", "mkdir", "mv", "readlink", "rm", "sed", "sort", "touch");

  @TempDir Path folder;
  private final Map<String, String> environment = new HashMap<>();
  private Path checkout;
  private Path launcher;
  private Path bin;

  @BeforeEach
  void cloneAfresh() throws IOException {
    checkout = Files.createDirectory(folder.toRealPath().resolve("my (new) games"));
    Files.createDirectories(checkout.resolve("cli/src/main"));
    Files.createDirectories(checkout.resolve("packs"));
    for (String source : List.of("pom.xml", "cli/pom.xml", "packs/a.yaml", "cli/src/main/A")) {
      Files.createFile(checkout.resolve(source));
    }
    try (Stream<Path> sources = Files.walk(checkout)) {
      sources.forEach(source -> assertThat(source.toFile().setLastModified(1_000_000)).isTrue());
    }
    launcher = Files.copy(Path.of("../quint"), checkout.resolve("quint"));

    bin = Files.createDirectory(folder.resolve("bin"));
    environment.put("PATH", bin.toString());
    for (String tool : SYSTEM_TOOLS) {
      script(tool, "exec '" + onThePath(tool) + "' \"$@\"");
    }
    install("java", "17.0.2");
    install("javac", "17.0.2");
    install("mvn", "3.10.0");
  }

  @Test
  void buildsOnceAndPassesOnItsArgumentsFolderAndStatus() throws Exception {
    Path link = Files.createSymbolicLink(folder.resolve("q"), Path.of("my (new) games/quint"));
    launcher = Files.createSymbolicLink(bin.resolve("quint"), link);
    environment.put("QUINT_JAVA_OPTS", "-Xmx1g -ea");

    CommandRunner.Result first = run("show", "my game.jsonl", "*");

    assertThat(first.status()).isEqualTo(7);
    assertThat(first.err()).contains("Building Quint", "Maven speaks");
    assertThat(first.out().lines())
        .startsWith(folder.toRealPath().toString())
        .endsWith(
            "-Xmx1g", "-ea", "-jar", target("quint.jar").toString(), "show", "my game.jsonl", "*");
    assertThat(run().err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"pom.xml", "cli/pom.xml", "packs/a.yaml", "cli/src/main/A", "cli/src/main"})
  void aChangedSourceMakesTheJarStaleOnEverySystem(String source) throws Exception {
    buildLongAgo();
    assertThat(BuildCheck.isFresh(checkout, target("built"))).isTrue();

    Files.setLastModifiedTime(checkout.resolve(source), FileTime.fromMillis(3_000_000));

    assertThat(BuildCheck.isFresh(checkout, target("built"))).isFalse();
    assertThat(run().err()).contains("Building Quint");
  }

  @ParameterizedTest
  @CsvSource({
    "java,  ,          Java was not found. Install a JDK",
    "java,  1.8.0_402, Java 1.8.0 is too old. Install a JDK",
    "javac, ,          no JDK (javac) was found. Install a JDK",
    "javac, 11.0.2,    JDK 11.0.2 is too old. Install a JDK",
    "mvn,   ,          Maven was not found. Install Maven 3.6.3",
    "mvn,   3.6.0,     Maven 3.6.0 is too old. Install Maven 3.6.3"
  })
  void saysWhatToInstall(String tool, String version, String advice) throws Exception {
    Files.delete(bin.resolve(tool));
    if (version != null) {
      install(tool, version);
    }
    CommandRunner.Result result = run();
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains(advice).hasLineCount(1);
    assertThat(result.out()).isEmpty();
  }

  @Test
  void aBuiltJarNeedsOnlyAJavaThatIsNewEnough() throws Exception {
    buildLongAgo();
    Files.delete(bin.resolve("javac"));
    Files.delete(bin.resolve("mvn"));
    install("java", "25");
    assertThat(run().status()).isEqualTo(7);

    install("java", "11.0.2");
    assertThat(run().err()).contains("Java 11.0.2 is too old");

    environment.put("JAVA_HOME", "/gone");
    assertThat(run().err()).contains("Java was not found", "JAVA_HOME", "/gone");
  }

  @Test
  void aFailedBuildIsTriedAgain() throws Exception {
    script("mvn", "exit 1");
    CommandRunner.Result failed = run();
    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.err()).contains("the build failed");

    install("mvn", "3.6.3");
    assertThat(run().status()).isEqualTo(7);
  }

  @Test
  void preparesJavaForAFramelessDesktopAndForTheCLocale() throws Exception {
    script("java", "echo \"$LC_ALL/${_JAVA_AWT_WM_NONREPARENTING-}\"");
    assertThat(run().out()).isEqualTo("C.UTF-8/\n");
    environment.put("XDG_CURRENT_DESKTOP", "sway");
    assertThat(run().out()).isEqualTo("C.UTF-8/1\n");
  }

  private void buildLongAgo() throws IOException {
    Files.createDirectories(target(""));
    Files.createFile(target("quint.jar"));
    Files.setLastModifiedTime(Files.createFile(target("built")), FileTime.fromMillis(2_000_000));
  }

  private Path target(String name) {
    return checkout.resolve("cli/target/quick").resolve(name);
  }

  private void install(String tool, String version) throws IOException {
    String body =
        switch (tool) {
          case "java" ->
              """
              [ "$1" != -fullversion ] || { echo 'openjdk full version "VERSION+6"' >&2; exit; }
              pwd -P; printf '%s\\n' "$@"; exit 7
              """;
          case "javac" -> "echo javac VERSION";
          default ->
              """
              [ "$2" != -v ] || { echo 'Apache Maven VERSION (abc)'; exit; }
              echo Maven speaks; touch cli/target/quick/quint.jar
              """;
        };
    script(tool, body.replace("VERSION", version));
  }

  private void script(String name, String body) throws IOException {
    File file = Files.writeString(bin.resolve(name), "#!/bin/sh\n" + body + "\n").toFile();
    assertThat(file.setExecutable(true)).isTrue();
  }

  private static Path onThePath(String tool) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> Path.of(directory, tool))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow();
  }

  private CommandRunner.Result run(String... args) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("/bin/sh", launcher.toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return CommandRunner.Result.of(builder.start());
  }
}
