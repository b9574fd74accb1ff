package quint.studio.internal.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Packs;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.reference.PackSchema;
import quint.studio.internal.scenario.ScenarioResult;
import quint.studio.internal.scenario.ScenarioSuite;

class StarterPackTest {
  @ParameterizedTest
  @ValueSource(strings = {"feast", "broadside"})
  void aCopysSchemaLinkResolvesAndItsEditsAreKept(String name, @TempDir Path folder)
      throws IOException {
    Path main = folder.resolve("pack.yaml");
    StarterPack.copy(new Packs().load(name), folder);

    String link = Files.readAllLines(main).get(0).replaceFirst(".*\\$schema=", "");
    assertThat(folder.resolve(link)).hasContent(PackSchema.json());

    Files.writeString(main, "mine");
    StarterPack.copy(new Packs().load(name), folder);
    assertThat(main).hasContent("mine");
  }

  @Test
  void theManualsScriptsFitTheDuel(@TempDir Path folder) throws IOException {
    StarterPack.write(folder, StarterPack.Start.DUEL, new OutputGuard(none -> {}));
    String section =
        Files.readString(Path.of("../docs/sheets.md"))
            .split("## Scripts to copy|## Columns", -1)[1];
    List<String> cards =
        Pattern.compile("(?m)^\\|[^|]+\\| `([a-z-]+)` \\| `(.+)` \\|$")
            .matcher(section)
            .results()
            .map(
                row ->
                    "id\tcost\tattack\thealth\ttags\t%s\nowl\t1\t1\t1\tspell\t%s"
                        .formatted(row.group(1), row.group(2)))
            .toList();

    assertThat(cards).hasSizeGreaterThan(10);
    for (String card : cards) {
      Files.writeString(folder.resolve("cards.csv"), card);
      assertThat(new Packs().load(folder).rules().components().kind("owl").orElseThrow().text())
          .as(card)
          .isNotEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachStartLoadsAndPassesItsTests(StarterPack.Start start, @TempDir Path folder)
      throws IOException {
    StarterPack.write(folder, start, new OutputGuard(none -> {}));

    assertThat(new Packs().load(folder).warnings()).isEmpty();
    assertThat(ScenarioSuite.find(new Packs(), folder.toString()).run())
        .isNotEmpty()
        .allMatch(ScenarioResult::passed);
  }
}
