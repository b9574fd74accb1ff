package quint.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FixturesTest {
  private static final Path FOLDER = Path.of("../fixtures");

  @Test
  void noFixtureHasBeenEditedRemovedOrLeftOffTheList()
      throws IOException, NoSuchAlgorithmException {
    List<String> found = new ArrayList<>();
    try (Stream<Path> paths = Files.walk(FOLDER)) {
      for (Path file : paths.filter(FixturesTest::isFixture).toList()) {
        byte[] sum = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
        String name = FOLDER.relativize(file).toString().replace('\\', '/');
        found.add(HexFormat.of().formatHex(sum) + "  " + name);
      }
    }
    assertThat(found)
        .as("the files under fixtures/, which its README says never to edit")
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(Files.readAllLines(FOLDER.resolve("SHA256SUMS")));
  }

  private static boolean isFixture(Path file) {
    return Files.isRegularFile(file)
        && !file.getParent().equals(FOLDER)
        && !file.getFileName().toString().startsWith(".");
  }
}
