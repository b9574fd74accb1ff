package quint.client.internal.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Packs;
import quint.engine.Player;
import quint.engine.Zone;

class WorkbenchTest {
  static final String PACK =
      """
      extends: abbey
      cards:
        owl:
          name: <html><img src=x>
          value: 4
          play:
            - change-value: {card: this, by: 2}
      turn-limit: 40
      """;

  @TempDir Path folder;
  private Path file;
  private Workbench bench;

  @BeforeEach
  void open() throws IOException {
    file = Files.writeString(folder.resolve("pack.yaml"), PACK);
    bench = new Workbench(new Packs(), folder, Runnable::run, Runnable::run);
    bench.poll();
  }

  private int owl() {
    return bench.cardAt("pack.yaml", 5).orElseThrow().value();
  }

  private SourceFile source() {
    return bench.sources().get("pack.yaml");
  }

  @Test
  void theCardUnderTheCaretIsFound() {
    assertThat(
            IntStream.rangeClosed(1, 8).filter(line -> bench.cardAt("pack.yaml", line).isPresent()))
        .containsExactly(3, 4, 5, 6, 7);
  }

  @Test
  void anOutsideSaveByRenameIsTakenInAtTheNextPoll() throws IOException {
    Files.move(
        Files.writeString(folder.resolve(".new"), PACK.replace("value: 4", "value: 6")),
        file,
        StandardCopyOption.REPLACE_EXISTING);
    bench.poll();
    assertThat(owl()).isEqualTo(6);
    assertThat(bench.isUnsaved()).isFalse();
  }

  @Test
  void aBrokenFileKeepsTheLastGoodVersion() {
    bench.type("pack.yaml", PACK.replace("value: 4", "valeu: 6"));
    bench.poll();
    assertThat(bench.problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.line()).isEqualTo(5);
              assertThat(bench.fileOf(problem.file())).contains("pack.yaml");
            });
    assertThat(owl()).isEqualTo(4);
  }

  @Test
  void anOutsideEditIsNotOverwrittenUnaskedEvenBetweenTwoPolls() throws IOException {
    bench.type("pack.yaml", PACK + "# mine\n");
    Files.writeString(file, PACK + "# theirs\n");
    assertThat(bench.save()).isFalse();
    assertThat(file).content().endsWith("# theirs\n");
    assertThat(source().text()).endsWith("# mine\n");
    bench.resolve("pack.yaml", true);
    assertThat(bench.save()).isTrue();
    assertThat(file).content().endsWith("# mine\n");
  }

  @Test
  void aClashCanBeEndedWithTheOtherProgramsText() throws IOException {
    bench.type("pack.yaml", PACK + "# mine\n");
    Files.writeString(file, PACK + "# theirs\n");
    bench.poll();
    assertThat(source().hasClashed()).isTrue();
    bench.resolve("pack.yaml", false);
    assertThat(source().text()).endsWith("# theirs\n");
    assertThat(bench.isUnsaved()).isFalse();
  }

  @Test
  void aSaveKeepsTheEncodingAndTheLineEnds() throws IOException {
    Files.writeString(file, "\uFEFF" + PACK.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
    bench.poll();
    bench.type("pack.yaml", PACK + "# \u00E9\n");
    assertThat(bench.save()).isTrue();
    assertThat(Files.readString(file, StandardCharsets.UTF_16LE))
        .isEqualTo("\uFEFF" + (PACK + "# \u00E9\n").replace("\n", "\r\n"));
  }

  @Test
  void aPlayIsTracedRerunAfterAnEditAndRecordedAsATest() throws IOException {
    Sandbox sandbox = new Sandbox(bench.pack().orElseThrow());
    sandbox.put(bench.cardAt("pack.yaml", 3).orElseThrow(), Player.PLAYER1, Zone.HAND);
    sandbox.answer(3);
    assertThat(sandbox.table().row(Player.PLAYER1)).hasToString("[owl=6]");
    assertThat(sandbox.trace())
        .extracting(
            traced ->
                traced.origin().step()
                    + " "
                    + bench
                        .fileOf(traced.origin().file())
                        .map(path -> traced.origin().line())
                        .orElse(0))
        .containsSubsequence("play-card 0", "change-value 7");

    Jobs jobs = new Jobs(new Packs(), folder);
    jobs.record("The owl grows!", sandbox.transcript());
    jobs.record("The owl grows!", sandbox.transcript());
    assertThat(folder.resolve("tests/the-owl-grows-2.yaml")).exists();
    assertThat(jobs.test().get(0).text()).isEqualTo("2 passed, 0 failed.");

    Files.writeString(file, PACK.replace("by: 2", "by: -1"));
    bench.poll();
    sandbox.reload(bench.pack().orElseThrow());
    assertThat(sandbox.table().row(Player.PLAYER1)).hasToString("[owl=3]");
    assertThat(jobs.test().get(0).text()).isEqualTo("0 passed, 2 failed.");
  }

  @Test
  void aLoopStopsTheSandboxWithItsReasonAndCanBeTakenBack() {
    bench.type("pack.yaml", PACK.replace("change-value: {card: this, by: 2}", "use-ability: this"));
    bench.poll();
    Sandbox sandbox = new Sandbox(bench.pack().orElseThrow());
    sandbox.put(bench.cardAt("pack.yaml", 3).orElseThrow(), Player.PLAYER1, Zone.HAND);
    sandbox.answer(3);
    assertThat(sandbox.status()).contains("the loop is in owl");
    sandbox.undo();
    assertThat(sandbox.labels()).hasSize(4);
  }

  @Test
  void aBalanceRunWritesItsReport() throws IOException {
    Jobs jobs = new Jobs(new Packs(), folder);
    assertThat(jobs.balance(bench.pack().orElseThrow(), 20, done -> {}).get(0).text())
        .contains("20 games");
    assertThat(jobs.report()).content().contains("&lt;img src=x&gt;");
  }

  @Test
  void aNameThatLooksLikeHtmlIsShownAsTyped() {
    String name = "<html><img src=x>";
    JList<String> list = PlainSwing.list("Cards", row -> {});
    JLabel cell =
        (JLabel) list.getCellRenderer().getListCellRendererComponent(list, name, 0, false, false);
    assertThat(List.of(cell, PlainSwing.label(name)))
        .allSatisfy(
            label -> {
              assertThat(label.getText()).isEqualTo(name);
              assertThat(label.getClientProperty(javax.swing.plaf.basic.BasicHTML.propertyKey))
                  .isNull();
            });
  }
}
