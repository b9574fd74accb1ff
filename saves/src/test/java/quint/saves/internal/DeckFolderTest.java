package quint.saves.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.Packs;

class DeckFolderTest {
  private static final Pack TUG = new Packs().load("../examples/tug");
  private static final Map<String, Integer> CARDS = TUG.decks().get(0).cards();

  @TempDir Path home;

  @Test
  void savingRenamingAndDeletingKeepEveryEarlierText() throws IOException {
    DeckFolder folder = new DeckFolder(home, TUG);
    Path typed =
        Files.writeString(
            Files.createDirectories(folder.path()).resolve("Mine.txt"), "# my notes\n3 ox\n");
    Path stranger = Files.writeString(folder.path().resolve("oxen.txt"), "shopping list");

    assertThat(folder.save(new Deck("Mine", "", CARDS), typed)).isEqualTo(typed);
    Path renamed = folder.save(new Deck("Oxen", "", CARDS), typed);
    assertThat(renamed).hasFileName("oxen-2.txt");
    assertThat(folder.playable())
        .hasSize(TUG.decks().size() + 1)
        .endsWith(new Deck("Oxen", "", CARDS));
    assertThat(folder.discard(renamed)).content().contains("name: Oxen");

    assertThat(folder.list()).extracting(DeckFolder.Saved::file).containsExactly(stranger);
    assertThat(stranger).hasContent("shopping list");
    assertThat(folder.path().resolve("old/Mine.txt")).content().contains("# my notes");
    assertThat(folder.path().resolve("old/Mine-2.txt")).content().contains("3 Mule");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../../up", "CON", "\u725b", "a/b: c?"})
  void anyNameStaysInTheFolderAndReadsBack(String name) throws IOException {
    DeckFolder folder = new DeckFolder(home, TUG);
    Path file = folder.save(new Deck(name, "", CARDS), null);
    assertThat(file).hasParent(folder.path());
    assertThat(folder.find(List.of(name))).containsExactly(new Deck(name, "", CARDS));
  }
}
