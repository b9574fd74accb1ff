package quint.bench.window;

import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import quint.ai.Level;
import quint.bots.Roster;
import quint.client.internal.Navigation;
import quint.client.internal.app.App;
import quint.client.internal.app.SettingKey;
import quint.client.internal.game.GameScreen;
import quint.client.internal.game.GameSlot;
import quint.client.internal.sound.Sound;
import quint.client.internal.table.Hotspot;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.presenter.internal.LocalGame;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Question;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** A silent app in a scratch folder, driven from outside Swing's thread. */
final class ScratchApp implements AutoCloseable {
  final Packs packs = new Packs();
  final Path home;
  final App app;

  ScratchApp() throws IOException {
    home = Files.createTempDirectory("quint-window");
    app =
        onSwing(
            () -> {
              App made = new App(packs, new Roster(), home, new Sound(), Navigation::new);
              made.settings().set(SettingKey.MUTED, true);
              made.settings().set(SettingKey.WELCOMED, true);
              return made;
            });
  }

  static <T> T onSwing(Supplier<T> task) {
    return CompletableFuture.supplyAsync(task, EventQueue::invokeLater).join();
  }

  static void run(Runnable task) {
    CompletableFuture.runAsync(task, EventQueue::invokeLater).join();
  }

  /** A whole game between classic players. */
  static Transcript classicGame(Pack pack, long seed) {
    return Match.play(
        Transcript.newGame(pack.rules(), seed),
        pack.rules().components().players().stream()
            .map(player -> Level.CLASSIC.strategy(player.number()))
            .toList());
  }

  /** The game at player 1's first prompt from some turn on. */
  static Transcript atTurn(Transcript game, int turn) {
    return game.upTo(
        game.decisions().stream()
            .filter(decision -> decision.turn() >= turn && decision.chooser() == PlayerId.PLAYER1)
            .findFirst()
            .orElseThrow()
            .at());
  }

  /** A screen, on no stage yet, on which a person takes over player 1 of a {@link #classicGame}. */
  GameScreen replaying(Pack pack, Transcript from) {
    List<Screen> opened = new ArrayList<>();
    SaveHeader seats =
        new SaveHeader(
            pack,
            pack.rules().components().players().stream()
                .map(
                    player ->
                        player == PlayerId.PLAYER1
                            ? SavedSeat.human("")
                            : SavedSeat.computer(Level.CLASSIC.id(), player.number(), 1))
                .toList(),
            null);
    new LocalGame(seats, from).start(new GameSlot(app, opened::add));
    return (GameScreen) opened.get(0);
  }

  /** Moves a game's animation on, once the computer has thought. False when it has come to rest. */
  static boolean advance(Stage stage, GameScreen screen, double seconds) {
    GameView view;
    do {
      view = onSwing(screen::view);
    } while (!view.animating() && view.question() == null && view.offer() == null);
    return onSwing(
        () ->
            stage.advance(seconds)
                || (screen.view().question() == null && screen.view().offer() == null));
  }

  static List<Integer> answers(Transcript game, Transcript from, PlayerId player) {
    return game.decisions().stream()
        .filter(decision -> decision.at() >= from.events().size() && decision.chooser() == player)
        .map(Transcript.Decision::answer)
        .toList();
  }

  /** What a person would click to give an answer. In a list, its line is selected first. */
  static Widget widgetFor(GameScreen screen, int index) {
    Question.Choice choice = Objects.requireNonNull(screen.view().question()).choices().get(index);
    if (choice.kind() == Question.Kind.OPTION) {
      return screen
          .table()
          .descendants()
          .filter(widget -> widget.name().equals(choice.label()))
          .findAny()
          .orElseThrow();
    } else if (choice.kind() == Question.Kind.CARD || choice.kind() == Question.Kind.SLOT) {
      return Hotspot.of(choice).flatMap(screen.table()::widget).orElseThrow();
    }
    ScrollList<?> list =
        (ScrollList<?>)
            screen.descendants().filter(ScrollList.class::isInstance).findAny().orElseThrow();
    for (int line = 0; line < list.items().size(); line++) {
      list.select(line);
      if (list.name().contains(choice.label())) {
        break;
      }
    }
    return list;
  }

  @Override
  public void close() throws IOException {
    run(app::close);
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
