package quint.bench.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One thing to fuzz.
 *
 * @param reader a pattern for the ends of the paths of its reader's source files
 */
record Target(Fuzzer fuzzer, Source seeds, String reader) {
  /** Its input is a list of choices, which only Jazzer can give it. */
  static final String WIRE = "wire";

  static final SortedMap<String, Target> ALL =
      new TreeMap<>(
          Map.ofEntries(
              of(
                  "argument",
                  ArgumentFuzzer::test,
                  Seeds.typed("arguments"),
                  "PackNumbers?|CommandWords"),
              of("bot", BotFuzzer::test, Seeds.typed("bot"), "BotReply|Lookahead|NoteJson"),
              of(
                  "browser",
                  BrowserFuzzer::test,
                  Seeds.typed("browser"),
                  "WireJson|web/internal/room/.*"),
              of("deck", DeckFuzzer::test, Seeds.typed("decks"), "DeckFile|DeckList|DeckRules"),
              of(
                  "expression",
                  ExpressionFuzzer::test,
                  Seeds.typed("expressions"),
                  "internal/expression/.*"),
              of(
                  "journey",
                  JourneyFuzzer::test,
                  Seeds.typed("journeys"),
                  "JourneyFile|JourneyPacks|Overlay"),
              of(
                  "learned",
                  LearnedFuzzer::test,
                  root -> LearnedFuzzer.seeds(),
                  "Learned|LearnedFile|Judgement"),
              of("pack", PackFuzzer::test, Seeds::packs, "effects/internal/(yaml/|script/)?\\w+"),
              of("position", GameFileFuzzer::test, Seeds::positions, "saves/internal/position/.*"),
              of("run", RunFuzzer::test, Seeds.typed("runs"), "RunYaml|RunCode|KeptFile"),
              of(
                  "save",
                  GameFileFuzzer::test,
                  Seeds::saves,
                  "saves/internal/(\\w*Json\\w*|Save\\w*Reader)"),
              of("scenario", ScenarioFuzzer::test, Seeds::scenarios, "studio/internal/scenario/.*"),
              of(
                  "sheet",
                  SheetFuzzer::test,
                  Seeds.typed("sheets"),
                  "Grid|Cells|Sheet(Cards|Column|Decks)"),
              of(
                  "table",
                  TableRecordFuzzer::test,
                  root -> TableRecordFuzzer.seeds(),
                  "TableRecord"),
              of(
                  WIRE,
                  input -> {},
                  root -> WireFuzzer.seeds(),
                  "net/internal/(protocol|lockstep)/.*"),
              of("workbook", WorkbookFuzzer::test, WorkbookFuzzer::seeds, "Workbook|WorkbookXml"),
              of(
                  "zip",
                  ZipFuzzer::test,
                  root -> ZipFuzzer.seeds(),
                  "Archive|ZippedPacks|PackReader")));

  /** Takes one input, and throws if that is a finding. */
  interface Fuzzer {
    void test(byte[] input) throws InterruptedException;
  }

  /** Makes the first inputs, from the files of a checkout. */
  interface Source {
    List<byte[]> in(Path root) throws IOException;
  }

  private static Map.Entry<String, Target> of(
      String name, Fuzzer fuzzer, Source seeds, String reader) {
    return Map.entry(name, new Target(fuzzer, seeds, reader));
  }
}
