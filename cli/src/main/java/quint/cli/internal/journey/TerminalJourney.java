package quint.cli.internal.journey;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.NumberedMenu;
import quint.cli.internal.play.Terminal;
import quint.cli.internal.play.TerminalFrontEnd;
import quint.effects.Packs;
import quint.effects.internal.words.English;
import quint.journey.internal.Journey;
import quint.journey.internal.Reward;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;
import quint.journey.internal.RunCode;
import quint.presenter.internal.JourneySession;

/** Asks all that a journey asks between its games. */
final class TerminalJourney {
  private final Terminal terminal;
  private final TerminalFrontEnd frontEnd;
  private final Journey journey;
  private final JourneySession session;

  TerminalJourney(TerminalFrontEnd frontEnd, Packs packs, Journey journey, Path userFolder) {
    this.frontEnd = frontEnd;
    this.terminal = frontEnd.terminal();
    this.journey = journey;
    session = new JourneySession(frontEnd, packs, journey, userFolder, this::afterGame);
    addWords();
  }

  JourneySession session() {
    return session;
  }

  /** Goes on with the saved run, unless it is over or a new one is wanted. */
  void start(boolean fresh) {
    if (fresh || unfinished().isEmpty()) {
      chooseRank();
    } else {
      goOn();
    }
  }

  /** Begins this run. Unless {@code sure}, it asks before giving up another. */
  void begin(RunCode code, boolean sure) {
    Run saved = sure ? null : unfinished().orElse(null);
    if (saved == null) {
      session.begin(code);
      terminal.print(text().title());
      terminal.print(text().paragraphs(journey.story().intro()));
      terminal.print(
          text()
              .paragraphs(
                  List.of(
                      "Answer with a number. You can also type map, deck or help. There is no undo. Every choice is saved, so quit when you like.")));
      ask();
    } else if (saved.code().equals(code)) {
      goOn();
    } else {
      String question =
          "You have a run under way, at " + journey.stages().get(saved.stage()).name() + ".";
      choose(
          NumberedMenu.of(question, List.of("Go on with it", "Give it up, and begin the new one")),
          List.of(this::goOn, () -> begin(code, true)));
    }
  }

  private void goOn() {
    terminal.print(text().title());
    ask();
  }

  private void chooseRank() {
    List<Journey.Rank> open = journey.ranks().subList(0, session.progress().rank() + 1);
    if (open.size() == 1) {
      begin(session.freshCode(0), true);
      return;
    }
    choose(
        new NumberedMenu(
            "At which rank?",
            open.stream().map(rank -> new NumberedMenu.Item(rank.name(), rank.text())).toList()),
        IntStream.range(0, open.size())
            .<Runnable>mapToObj(rank -> () -> begin(session.freshCode(rank), true))
            .toList());
  }

  private void afterGame() {
    frontEnd.closeGame();
    addWords();
    Run run = run();
    terminal.print(text().speech(Objects.requireNonNull(run.rival()), run.parting()));
    if (run.step() == Run.Step.MAP) {
      terminal.print(
          text().paragraphs(List.of("You lose " + English.a(journey.story().life()) + ".")));
    } else if (run.isOver()) {
      terminal.print(text().ending());
    }
    session
        .news()
        .forEach(
            news -> {
              terminal.print(List.of(TextLine.EMPTY));
              terminal.notice(news);
            });
    ask();
  }

  private void ask() {
    switch (run().step()) {
      case MAP -> chooseRival();
      case GAME -> {
        terminal.print(text().standing());
        terminal.print(text().introduction(Objects.requireNonNull(run().rival())));
        terminal.print(List.of(TextLine.EMPTY));
        session.resume();
      }
      case REWARD -> chooseReward();
      case WON, LOST ->
          choose(
              NumberedMenu.of("Begin another run?", List.of("Yes", "No")),
              List.of(this::chooseRank, terminal::stop));
    }
  }

  private void chooseRival() {
    RunText text = text();
    List<Rival> open = run().open();
    terminal.print(text.standing());
    open.forEach(rival -> terminal.print(text.introduction(rival)));
    choose(
        new NumberedMenu(
            open.size() > 1 ? "Whom do you play?" : "Ready?",
            open.stream()
                .map(
                    rival ->
                        new NumberedMenu.Item(
                            "Play " + rival.name(),
                            text.paths(rival),
                            List.of(rival.name(), rival.id())))
                .toList()),
        open.stream().<Runnable>map(rival -> () -> meet(rival)).toList());
  }

  private void meet(Rival rival) {
    terminal.print(text().speech(rival, run().greeting(rival)));
    terminal.print(List.of(TextLine.EMPTY));
    session.meet(rival);
  }

  private void chooseReward() {
    List<NumberedMenu.Item> items = new ArrayList<>();
    List<Runnable> actions = new ArrayList<>();
    List<Reward> drops = run().rewards().stream().filter(Reward.Drop.class::isInstance).toList();
    for (Reward reward : run().rewards()) {
      if (!drops.contains(reward)) {
        items.add(text().item(reward));
        actions.add(() -> take(reward));
      } else if (reward.equals(drops.get(0))) {
        items.add(
            new NumberedMenu.Item("Drop a card", "A thinner deck brings the rest round sooner."));
        actions.add(() -> chooseDrop(drops));
      }
    }
    terminal.print(List.of(TextLine.EMPTY));
    terminal.print(text().belongings());
    choose(new NumberedMenu("Choose one reward", items), actions);
  }

  private void chooseDrop(List<Reward> drops) {
    choose(
        new NumberedMenu(
            "Drop which card?",
            Stream.concat(
                    drops.stream().map(text()::item), Stream.of(new NumberedMenu.Item("Back", "")))
                .toList()),
        Stream.concat(
                drops.stream().<Runnable>map(drop -> () -> take(drop)),
                Stream.<Runnable>of(this::chooseReward))
            .toList());
  }

  private void take(Reward reward) {
    session.take(reward);
    if (reward instanceof Reward.Keep keep && !keep.relic().about().isEmpty()) {
      terminal.notice(keep.relic().name() + ". " + keep.relic().about());
    }
    ask();
  }

  /** These work during a game too. */
  private void addWords() {
    addWord("map", "see the whole journey", RunText::map);
    addWord("deck", "read your cards and relics", RunText::belongingsInFull);
    terminal.addWord("quit", "leave; the run stays saved", rest -> terminal.stop());
  }

  private void addWord(String word, String help, Function<RunText, List<TextLine>> lines) {
    terminal.addWord(
        word,
        help,
        rest -> {
          session.run().ifPresent(run -> terminal.print(lines.apply(text())));
          terminal.askAgain();
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback only queues a task.
  private void choose(NumberedMenu menu, List<Runnable> actions) {
    terminal.ask(menu).thenAccept(index -> terminal.execute(actions.get(index)));
  }

  private Optional<Run> unfinished() {
    return session.run().filter(run -> !run.isOver());
  }

  private Run run() {
    return session.run().orElseThrow();
  }

  private RunText text() {
    return new RunText(run(), terminal.columns());
  }
}
