package quint.web.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the page's checks and its tests, which are JavaScript, where their programs are present. */
class PageTest {
  private static final String TESTS = "src/test/js/page.test.js";
  private static final int MOST_MINUTES = 15;

  @TempDir static Path folder;

  @BeforeAll
  static void installTheTools() throws Exception {
    assumeTrue(
        isOnPath("node") && isOnPath("npm") && File.separatorChar == '/', "needs Node and npm");
    if (new File("node_modules/.package-lock.json").lastModified()
        < new File("package-lock.json").lastModified()) {
      run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund");
    }
  }

  @Test
  void itPassesTheTypeCheckerTheLinterAndTheFormatter() throws Exception {
    run("npm", "run", "check");
  }

  @Test
  void itIsPlayedInChromium() throws Exception {
    playInChromium("quick");
  }

  @Test
  @Tag("slow")
  void everyBundledGameIsPlayedInChromium() throws Exception {
    playInChromium("slow");
  }

  private static void playInChromium(String which) throws Exception {
    assumeTrue(isOnPath("chromium") || isOnPath("chromium-headless-shell"), "needs Chromium");
    assertThat(run("node", TESTS, which)).containsPattern("pass [1-9]");
  }

  /** Fails with all that a command has printed, unless it succeeds. */
  private static String run(String... command) throws IOException, InterruptedException {
    Path output = folder.resolve("output");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
    builder
        .environment()
        .put("QUINT_JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
    builder.environment().put("QUINT_CLASSPATH", System.getProperty("java.class.path"));
    Process process = builder.start();
    if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    int status = process.waitFor();
    String printed = Files.readString(output);
    assertThat(status).withFailMessage("%s", printed).isZero();
    return printed;
  }

  private static boolean isOnPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .anyMatch(each -> new File(each, program).canExecute());
  }
}
