package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.internal.zip.Archive;
import quint.engine.CardKind;

class WorkbookTest {
  @TempDir Path folder;

  private static String text(String text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  /** A tab with one card, whose cost is this cell. */
  private static String tab(String id, String cost) {
    return "<worksheet><sheetData><row>%s</row><row>%s</row></sheetData></worksheet>"
        .formatted(text("id") + text("cost"), text(id) + cost);
  }

  /** Loads a workbook with the tabs "Tab 1", "Tab 2" and so on. */
  private Pack load(String include, String... tabs) throws IOException {
    Map<String, String> parts = new HashMap<>();
    StringBuilder sheets = new StringBuilder();
    StringBuilder links = new StringBuilder();
    for (int at = 1; at <= tabs.length; at++) {
      parts.put("xl/worksheets/" + at + ".xml", tabs[at - 1]);
      sheets.append("<sheet name='Tab %1$s' r:id='%1$s'/>".formatted(at));
      links.append("<Relationship Id='%1$s' Target='worksheets/%1$s.xml'/>".formatted(at));
    }
    parts.put("[Content_Types].xml", "<Types/>");
    parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
    parts.put(
        "xl/workbook.xml",
        "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
            + sheets
            + "</sheets></workbook>");
    Map<String, byte[]> bytes = new TreeMap<>();
    parts.forEach((path, xml) -> bytes.put(path, xml.getBytes(StandardCharsets.UTF_8)));
    Files.write(folder.resolve("cards.xlsx"), Archive.write(bytes, 1));
    Files.writeString(folder.resolve("pack.yaml"), "extends: abbey\ninclude: [" + include + "]");
    return new Packs().load(folder);
  }

  private static Map<String, Integer> constants(Pack pack, String id) {
    return pack.rules().components().kind(id).orElseThrow().constants();
  }

  @Test
  void aFormulasResultIsReadAsItIsShown() throws IOException {
    assertThat(
            constants(
                load("cards.xlsx", tab("owl", "<c><f>0.1*30</f><v>3.0000000000000004</v></c>")),
                "owl"))
        .isEqualTo(Map.of("cost", 3));
    assertThat(constants(load("cards.xlsx", tab("owl", "<c t='str'><f>\"\"</f><v/></c>")), "owl"))
        .isEmpty();
  }

  @Test
  void aFormulaWithNoResultIsNamed() {
    assertThatThrownBy(() -> load("cards.xlsx", tab("owl", "<c><f>1+1</f><v/></c>")))
        .hasMessageContaining("row 2, column B (cost): this formula has no stored result");
  }

  @Test
  void severalListsAreIncludedByTheirTabsNames() throws IOException {
    String[] tabs = {tab("owl", "<c><v>1</v></c>"), tab("mole", "<c><v>2</v></c>")};

    assertThatThrownBy(() -> load("cards.xlsx", tabs))
        .hasMessageContaining("as in \"cards.xlsx#Tab 1\"");
    assertThatThrownBy(() -> load("cards.xlsx#Birds", tabs)).hasMessageContaining("Tab 1, Tab 2");
    assertThat(load("cards.xlsx#Tab 2, cards.xlsx#tab 1", tabs).rules().components().kinds())
        .extracting(CardKind::id)
        .endsWith("mole", "owl");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<c r='ZZZZZZ2'><v>1</v></c>",
        "<c t='s'><v>2000000000</v></c>",
        "<c t='s'><c t='n'/><v>2000000000</v></c>",
        "<c><v>1e999999999</v></c>",
        "<c><v>&outside;</v></c>",
        "<c>"
      })
  void aCellThatNoProgramWritesIsRefused(String cell) {
    assertThatThrownBy(() -> load("cards.xlsx", tab("owl", cell)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("this workbook is damaged");
  }

  @Test
  void aWorkbookThatUnpacksToTooMuchIsRefused() {
    assertThatThrownBy(() -> load("cards.xlsx", " ".repeat((16 << 20) + 1)))
        .hasMessageContaining("may unpack to at most 16 MB");
  }
}
