package quint.client.internal.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.bots.Roster;
import quint.client.internal.WindowDriver;
import quint.client.internal.editor.MutableTable;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.files.ZippedPacks;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Table;
import quint.engine.Zone;

class PackWorkspaceTest {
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
  private PackWorkspace workspace;

  @BeforeEach
  void open() throws IOException {
    file = Files.writeString(folder.resolve("pack.yaml"), PACK);
    workspace =
        new PackWorkspace(new Packs(), PackLocation.of(folder), Runnable::run, Runnable::run);
    workspace.poll();
  }

  private int owl() {
    return workspace.cardAt("pack.yaml", 5).orElseThrow().value();
  }

  private SourceFile source() {
    return workspace.sources().get("pack.yaml");
  }

  @Test
  void aWarningIsListedWhileThePackLoads() {
    workspace.type(
        "pack.yaml",
        "format: 2\nextends: hearts\nstart:\n  - if: exists(my.hand where exists(my.hand where rank == card.rank))\n    then: [win]\n");
    workspace.poll();
    assertThat(workspace.problems()).isEmpty();
    assertThat(workspace.warnings()).extracting(Problem::line).containsExactly(4);
  }

  @Test
  void theCardUnderTheCaretIsFound() {
    assertThat(
            IntStream.rangeClosed(1, 8)
                .filter(line -> workspace.cardAt("pack.yaml", line).isPresent()))
        .containsExactly(3, 4, 5, 6, 7);
  }

  @Test
  void anOutsideSaveByRenameIsTakenInAtTheNextPoll() throws IOException {
    Files.move(
        Files.writeString(folder.resolve(".new"), PACK.replace("value: 4", "value: 6")),
        file,
        StandardCopyOption.REPLACE_EXISTING);
    workspace.poll();
    assertThat(owl()).isEqualTo(6);
    assertThat(workspace.isUnsaved()).isFalse();
  }

  @Test
  void aSheetIsReadAgainWhenItIsSavedThroughATemporaryFileEvenInABase(@TempDir Path games)
      throws IOException {
    Files.writeString(
        Files.createDirectory(games.resolve("base")).resolve("pack.yaml"),
        "extends: abbey\ninclude: cards.csv");
    Path sheet = Files.writeString(games.resolve("base/cards.csv"), "id,value\nowl,2");
    Files.writeString(
        Files.createDirectory(games.resolve("more")).resolve("pack.yaml"), "extends: ../base");
    for (String edited : List.of("base", "more")) {
      Files.writeString(sheet, "id,value\nowl,2");
      workspace =
          new PackWorkspace(
              new Packs(), PackLocation.of(games.resolve(edited)), Runnable::run, Runnable::run);
      workspace.poll();

      Files.delete(sheet);
      workspace.poll();
      assertThat(workspace.problems()).hasSize(1);
      Files.move(Files.writeString(games.resolve("base/4F2A1000"), "id,value\nowl,7"), sheet);
      workspace.poll();

      assertThat(workspace.problems()).isEmpty();
      assertThat(
              workspace.pack().orElseThrow().rules().components().kind("owl").orElseThrow().value())
          .isEqualTo(7);
    }
  }

  @Test
  void aZipIsShownAndTestedAndLeftAsItIs(@TempDir Path elsewhere) throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("tests")).resolve("a.yaml"),
        "- {name: Owl, given: {player1: {hand: [owl]}}, answers: [], expect: {player1: {board: [owl=6]}}}");
    byte[] bytes = ZippedPacks.write(PackFolder.open(folder));
    PackLocation zip = PackLocation.of(Files.write(elsewhere.resolve("owls.zip"), bytes));
    workspace = new PackWorkspace(new Packs(), zip, Runnable::run, Runnable::run);
    workspace.poll();

    assertThat(source().text()).isEqualTo(PACK);
    assertThat(owl()).isEqualTo(4);
    assertThat(new StudioJobs(new Packs(), new Roster(), zip).test().get(0).text())
        .isEqualTo("1 passed, 0 failed.");
    assertThat(workspace.save()).isTrue();
    assertThat(zip.path()).hasBinaryContent(bytes);
  }

  @Test
  void aBrokenFileKeepsTheLastGoodVersion() {
    workspace.type("pack.yaml", PACK.replace("value: 4", "valeu: 6"));
    workspace.poll();
    assertThat(workspace.problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.line()).isEqualTo(5);
              assertThat(workspace.fileOf(problem.file())).contains("pack.yaml");
            });
    assertThat(owl()).isEqualTo(4);
  }

  @Test
  void anOutsideEditIsNotOverwrittenUnaskedEvenBetweenTwoPolls() throws IOException {
    workspace.type("pack.yaml", PACK + "# mine\n");
    Files.writeString(file, PACK + "# theirs\n");
    assertThat(workspace.save()).isFalse();
    assertThat(file).content().endsWith("# theirs\n");
    assertThat(source().text()).endsWith("# mine\n");
    workspace.resolve("pack.yaml", true);
    assertThat(workspace.save()).isTrue();
    assertThat(file).content().endsWith("# mine\n");
  }

  @Test
  void aClashCanBeEndedWithTheOtherProgramsText() throws IOException {
    workspace.type("pack.yaml", PACK + "# mine\n");
    Files.writeString(file, PACK + "# theirs\n");
    workspace.poll();
    assertThat(source().hasConflict()).isTrue();
    workspace.resolve("pack.yaml", false);
    assertThat(source().text()).endsWith("# theirs\n");
    assertThat(workspace.isUnsaved()).isFalse();
  }

  @Test
  void aSaveKeepsTheEncodingAndTheLineEnds() throws IOException {
    Files.writeString(file, "\uFEFF" + PACK.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
    workspace.poll();
    workspace.type("pack.yaml", PACK + "# \u00E9\n");
    assertThat(workspace.save()).isTrue();
    assertThat(Files.readString(file, StandardCharsets.UTF_16LE))
        .isEqualTo("\uFEFF" + (PACK + "# \u00E9\n").replace("\n", "\r\n"));
  }

  @Test
  void aPlayIsTracedRerunAfterAnEditAndRecordedAsATest() throws IOException {
    Sandbox sandbox = new Sandbox(workspace.pack().orElseThrow());
    sandbox.put(
        workspace.cardAt("pack.yaml", 3).orElseThrow(), Pile.of(PlayerId.PLAYER1, Zone.HAND));
    sandbox.answer(3);
    assertThat(sandbox.table().row(Pile.of(PlayerId.PLAYER1, Zone.BOARD))).hasToString("[owl=6]");
    assertThat(sandbox.trace())
        .filteredOn(traced -> traced.origin() != null)
        .extracting(
            traced ->
                traced.origin().step()
                    + " "
                    + workspace
                        .fileOf(traced.origin().file())
                        .map(path -> traced.origin().line())
                        .orElse(0))
        .containsSubsequence("play-card 0", "change-value 7");

    StudioJobs jobs = new StudioJobs(new Packs(), new Roster(), PackLocation.of(folder));
    jobs.record("The owl grows!", sandbox.pack(), sandbox.transcript());
    jobs.record("The owl grows!", sandbox.pack(), sandbox.transcript());
    assertThat(folder.resolve("tests/the-owl-grows-2.yaml")).exists();
    assertThat(jobs.test().get(0).text()).isEqualTo("2 passed, 0 failed.");

    Files.writeString(file, PACK.replace("by: 2", "by: -1"));
    workspace.poll();
    sandbox.reload(workspace.pack().orElseThrow());
    assertThat(sandbox.table().row(Pile.of(PlayerId.PLAYER1, Zone.BOARD))).hasToString("[owl=3]");
    assertThat(jobs.test().get(0).text()).isEqualTo("0 passed, 2 failed.");

    Path unnamed = Path.of(jobs.record(" ", sandbox.pack(), sandbox.transcript()).get(0).file());
    assertThat(unnamed).content().startsWith("- name: \"Player 1 plays <html><img src=x>\"\n");
  }

  @Test
  void everyEventIsTracedToItsOwnLine() {
    workspace.type(
        "pack.yaml",
        PACK.replace(
            "- change-value: {card: this, by: 2}",
            "- choose-card: {from: my.board}\n      - change-value: {by: 2}"));
    workspace.poll();
    Sandbox sandbox = new Sandbox(workspace.pack().orElseThrow());
    sandbox.put(
        workspace.cardAt("pack.yaml", 3).orElseThrow(), Pile.of(PlayerId.PLAYER1, Zone.HAND));

    sandbox.answer(3);

    assertThat(sandbox.trace()).hasSameSizeAs(sandbox.events());
    assertThat(
            sandbox.trace().stream()
                .filter(
                    event ->
                        event.origin() != null
                            && workspace.fileOf(event.origin().file()).isPresent())
                .map(event -> event.origin().line() + " " + event.text()))
        .containsExactly(
            "7 Player 1 can only choose <html><img src=x> (Player 1's board)",
            "8 <html><img src=x> raises Player 1's <html><img src=x> from 4 to 6");
  }

  @ParameterizedTest
  @ValueSource(strings = {"abbey", "feast", "broadside"})
  void everyEventOfAGameHasWordsAndAStep(String pack) {
    Sandbox sandbox = new Sandbox(WindowDriver.PACKS.load(pack));
    Random random = new Random(1);
    for (int given = 0; given < 150 && sandbox.prompt().isPresent(); given++) {
      sandbox.answer(random.nextInt(sandbox.labels().size()));
    }

    assertThat(sandbox.trace())
        .hasSizeGreaterThan(100)
        .allSatisfy(
            event -> {
              assertThat(event.text()).isNotBlank().doesNotContain("null", "?");
              assertThat(event.origin() == null)
                  .as(event.text())
                  .isEqualTo(event.text().endsWith("ends the turn"));
            });
  }

  @Test
  void aPackThatIsOneFileIsEditedAndTestedWithoutItsNeighbours() throws IOException {
    Path owls = Files.move(file, folder.resolve("Owls.yml"));
    Files.writeString(folder.resolve("shopping.yaml"), "eggs: [");
    PackLocation location = PackLocation.of(owls);
    workspace = new PackWorkspace(new Packs(), location, Runnable::run, Runnable::run);
    workspace.poll();
    Sandbox sandbox = new Sandbox(workspace.pack().orElseThrow());
    sandbox.put(
        workspace.cardAt("pack.yaml", 3).orElseThrow(), Pile.of(PlayerId.PLAYER1, Zone.HAND));
    sandbox.answer(3);
    StudioJobs jobs = new StudioJobs(new Packs(), new Roster(), location);

    assertThat(jobs.record("Grows", sandbox.pack(), sandbox.transcript()).get(0).text())
        .isEqualTo("Recorded as Owls-tests/grows.yaml.");
    assertThat(jobs.test().get(0).text()).isEqualTo("1 passed, 0 failed.");

    workspace.type("pack.yaml", PACK.replace("value: 4", "valeu: 6"));
    workspace.save();
    workspace.poll();

    assertThat(owls).content().contains("valeu: 6");
    assertThat(workspace.sources()).containsOnlyKeys("pack.yaml", "tests/grows.yaml");
    assertThat(OutputLine.of(workspace.problems().get(0), location).text())
        .startsWith("Owls.yml, line 5:");
  }

  @Test
  void aLastingEffectStaysOnItsCardWhenAnotherCardIsDeletedFromThePack() {
    Pack feast = WindowDriver.PACKS.load("feast");
    Pack more =
        WindowDriver.PACKS.compile(
            new PackFiles.Layer("more", Map.of("pack.yaml", PACK.replace("abbey", "feast"))));
    Components cards = more.rules().components();
    CardKind effect =
        cards.kinds().stream()
            .filter(kind -> kind.role() == CardKind.Role.EFFECT)
            .findFirst()
            .orElseThrow();
    Table table =
        Table.builder(cards)
            .addAll(
                Pile.of(PlayerId.PLAYER1, Zone.BOARD),
                List.of(
                    Card.of(cards.kind("owl").orElseThrow()),
                    Card.of(cards.kind("pilgrim").orElseThrow()),
                    Card.of(cards.kind("prior").orElseThrow()),
                    new Card(
                        effect,
                        1,
                        PlayerSet.of(PlayerId.first(2)),
                        new Place(Pile.of(PlayerId.PLAYER1, Zone.BOARD), 1),
                        false,
                        null)))
            .build();

    Table after = new MutableTable(table).useCardsOf(feast.rules().components()).build();

    assertThat(after.card(after.markers(Pile.of(PlayerId.PLAYER1, Zone.BOARD)).get(0).host()).id())
        .isEqualTo("pilgrim");
  }

  @Test
  void aLoopStopsTheSandboxWithItsReasonAndCanBeTakenBack() {
    workspace.type(
        "pack.yaml", PACK.replace("change-value: {card: this, by: 2}", "use-ability: this"));
    workspace.poll();
    Sandbox sandbox = new Sandbox(workspace.pack().orElseThrow());
    sandbox.put(
        workspace.cardAt("pack.yaml", 3).orElseThrow(), Pile.of(PlayerId.PLAYER1, Zone.HAND));
    sandbox.answer(3);
    assertThat(sandbox.status()).contains("the loop is in owl");
    sandbox.undo();
    assertThat(sandbox.labels()).hasSize(4);
  }

  @Test
  void aBalanceRunWritesItsReport() throws IOException {
    StudioJobs jobs = new StudioJobs(new Packs(), new Roster(), PackLocation.of(folder));
    assertThat(jobs.balance(workspace.pack().orElseThrow(), 20, done -> {}).get(0).text())
        .contains("20 games");
    assertThat(folder.resolve("balance/report.html")).content().contains("&lt;img src=x&gt;");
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
