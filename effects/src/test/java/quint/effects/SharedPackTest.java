package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.files.ZippedPacks;
import quint.effects.internal.zip.Archive;
import quint.engine.CardKind;

/** Packs that extend a neighbour, and packs in a zip. */
class SharedPackTest {
  private static final String OWL = "extends: abbey\ncards: {owl: {value: 3}}";

  @TempDir Path folder;

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    return Files.writeString(folder.resolve(path), text).getParent();
  }

  /** Takes each entry's name and then its text. One whose name ends in "link" is a link. */
  private Path zip(String... entries) throws IOException {
    Path file = folder.resolve("Owls.ZIP");
    try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(Files.newOutputStream(file))) {
      for (int at = 0; at < entries.length; at += 2) {
        ZipArchiveEntry entry = new ZipArchiveEntry(entries[at]);
        entry.setUnixMode(entries[at].endsWith("link") ? UnixStat.LINK_FLAG : UnixStat.FILE_FLAG);
        out.putArchiveEntry(entry);
        out.write(entries[at + 1].getBytes(StandardCharsets.UTF_8));
        out.closeArchiveEntry();
      }
    }
    return file;
  }

  @Test
  void aPackExtendsOneBesideItAndCarriesItAlong() throws IOException {
    write("My-Game/pack.yaml", "extends: abbey\ninclude: cards.csv");
    write("My-Game/cards.csv", "id,value\nowl,3");
    Path more = write("more/pack.yaml", "extends: ../my-game/\ncards: {owl: {copies: 4}}");

    PackFiles files = Packs.read(more);

    assertThat(files.layers())
        .extracting(PackFiles.Layer::name)
        .containsExactly("abbey", "My-Game", "more");
    assertThat(new Packs().compile(files).rules().components().kind("owl").orElseThrow())
        .extracting(CardKind::value, CardKind::copies)
        .containsExactly(3, 4);
  }

  @ParameterizedTest
  @CsvSource({
    "../../far,      lies beside it",
    "../deep/inside, lies beside it",
    "../..,          lies beside it",
    "/far,           lies beside it",
    "../link,        there is no pack \"link\" beside",
    "../notes.yaml,  there is no pack \"notes.yaml\" beside",
    "../own,         goes round in a circle",
    "near,           write ../near"
  })
  void aPackReachesNothingElse(String base, String message) throws IOException {
    write("packs/deep/inside/pack.yaml", OWL);
    write("packs/near/pack.yaml", OWL);
    write("packs/notes.yaml", OWL);
    Files.createSymbolicLink(folder.resolve("packs/link"), write("far/pack.yaml", OWL));
    Path own = write("packs/own/pack.yaml", "extends: " + base);

    assertThatThrownBy(() -> new Packs().load(own)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "./", "Owls/", "Owls\\", "Downloads/Owls/"})
  void aZipOpensAsPeopleMakeIt(String top) throws IOException {
    Path zip =
        zip(
            top + "Pack.yml", OWL,
            top + "art/owl.txt", "##",
            top + ".DS_Store", "\0",
            top + "old/pack.yaml", "title: Old",
            "__MACOSX/" + top + "._pack.yaml", "\0");

    Pack pack = new Packs().load(zip.toString());

    assertThat(pack.name()).isEqualTo("Owls");
    assertThat(pack.files().own().files())
        .containsOnlyKeys("pack.yaml", "art/owl.txt", "old/pack.yaml");
    assertThat(folder.toFile().list()).containsExactly("Owls.ZIP");
  }

  @ParameterizedTest
  @CsvSource({
    "../escape.txt, leads out of this zip",
    "a/..\\..\\b,   leads out of this zip",
    "/top.yaml,     leads out of this zip",
    "C:/top.yaml,   leads out of this zip",
    "a/art/link,    is a link",
    "a/pack.yaml,   in this zip twice",
    "a/PACK.yaml,   in this zip twice",
    "a/pack.yml,    count as the same file",
    "b/pack.yaml,   this zip has 2 packs"
  })
  void aZipThatIsUnsafeOrUnclearIsRefused(String entry, String message) throws IOException {
    Path zip = zip("a/pack.yaml", OWL, entry, OWL);

    assertThatThrownBy(() -> new Packs().load(zip)).hasMessageContaining(message);
  }

  @Test
  void aBombIsRefusedEvenIfItStatesAnotherSize() throws IOException {
    Path zip = zip("pack.yaml", "#".repeat(PackPaths.MAX_BYTES + 1));
    assertThatThrownBy(() -> new Packs().load(zip)).hasMessageContaining("at most 8 MB");

    byte[] bytes = Files.readAllBytes(zip);
    int listed = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(listed + 24, 100);
    Files.write(zip, bytes);
    assertThatThrownBy(() -> new Packs().load(zip)).hasMessageContaining("this is damaged");
  }

  @Test
  void aZippedPackReachesNothingOutsideItsZip() throws IOException {
    write("near/pack.yaml", OWL);
    Path zip = zip("pack.yaml", "extends: ../near");

    assertThatThrownBy(() -> new Packs().load(zip)).hasMessageContaining("inside the same zip");
  }

  @Test
  void anExportedZipHasThePackItsTestsAndItsBasesButNothingElse() throws IOException {
    zip("pack.yaml", OWL);
    write("game/pack.yaml", "extends: ../owls.zip\ninclude: cards.csv");
    write("game/cards.csv", "id\nmole");
    write("game/wages.csv", "private");
    write("game/tests/a.yaml", "[]");
    Path more = write("a-more/pack.yaml", "extends: ../game");

    byte[] bytes = ZippedPacks.write(PackFolder.open(more));

    assertThat(new Archive("zip", bytes, "").paths())
        .containsExactly(
            "a-more/pack.yaml",
            "game/cards.csv",
            "game/pack.yaml",
            "game/tests/a.yaml",
            "owls.zip/pack.yaml");
    Pack back = new Packs().load(Files.write(folder.resolve("out.zip"), bytes));
    assertThat(back.name()).isEqualTo("a-more");
    assertThat(back.rules().components().kinds())
        .isEqualTo(new Packs().load(more).rules().components().kinds());
  }
}
