package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CreditsTest {
  private static final Path CREDITS = Path.of("src/main/resources/META-INF/licenses/README.txt");
  private static final Pattern NOT_A_SHIPPED_LIBRARY =
      Pattern.compile(
          "^quint-|junit|surefire|assertj|archunit|awaitility|hamcrest|byte-buddy|opentest4j|apiguardian");

  @Test
  void everyLibraryInTheJarIsCredited() throws IOException {
    List<String> groupFolders =
        Pattern.compile("\\(([a-z][a-z0-9.-]+)\\)")
            .matcher(Files.readString(CREDITS))
            .results()
            .map(group -> group.group(1).replace('.', File.separatorChar))
            .toList();
    List<File> libraries =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(File::new)
            .filter(jar -> jar.getName().endsWith(".jar"))
            .filter(jar -> !NOT_A_SHIPPED_LIBRARY.matcher(jar.getName()).find())
            .toList();

    assertThat(libraries)
        .isNotEmpty()
        .allMatch(jar -> groupFolders.stream().anyMatch(jar.getPath()::contains), "credited");
  }
}
