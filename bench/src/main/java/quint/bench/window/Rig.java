package quint.bench.window;

import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import quint.ai.Level;
import quint.client.internal.game.Action;
import quint.client.internal.game.GameOptions;
import quint.client.internal.game.GameScreen;
import quint.client.internal.pixel.Icon;
import quint.client.internal.shell.Setting;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Sound;
import quint.client.internal.table.Spot;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Answer;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.Seat;
import quint.engine.Transcript;

/** A silent shell in a scratch folder, driven from outside Swing's thread. */
final class Rig implements AutoCloseable {
  final Packs packs = new Packs();
  final Path home;
  final Shell shell;

  Rig() throws IOException {
    home = Files.createTempDirectory("quint-window");
    shell =
        onSwing(
            () -> {
              Shell made = new Shell(packs, home, new Sound());
              made.settings().set(Setting.MUTED, true);
              made.settings().set(Setting.WELCOMED, true);
              return made;
            });
  }

  static <T> T onSwing(Supplier<T> task) {
    return CompletableFuture.supplyAsync(task, EventQueue::invokeLater).join();
  }

  static void run(Runnable task) {
    CompletableFuture.runAsync(task, EventQueue::invokeLater).join();
  }

  /** A whole game between two classic players. */
  static Transcript classicGame(Pack pack, long seed) {
    return Match.play(
        Transcript.newGame(pack.rules(), seed),
        Level.CLASSIC.strategy(1),
        Level.CLASSIC.strategy(2));
  }

  /** The game at player 1's first prompt from some turn on. */
  static Transcript atTurn(Transcript game, int turn) {
    return game.upTo(
        game.decisions().stream()
            .filter(decision -> decision.turn() >= turn && decision.player() == Player.PLAYER1)
            .findFirst()
            .orElseThrow()
            .at());
  }

  /** A screen on which a person plays player 1, and player 2 does what they did in a game. */
  GameScreen replaying(Pack pack, Transcript game, Transcript from) {
    Iterator<Integer> answers = answers(game, from, Player.PLAYER2).iterator();
    GameScreen screen =
        new GameScreen(
            shell, pack, new GameOptions().endButton(new Action("Play again", () -> {})));
    screen.setPlayer(Player.PLAYER1, "You", Icon.PERSON);
    screen.setPlayer(Player.PLAYER2, "Classic", Icon.COMPUTER);
    screen.play(
        new Match(
            from, screen.seat(Player.PLAYER1), Seat.of(view -> answers.next()), Runnable::run));
    return screen;
  }

  static List<Integer> answers(Transcript game, Transcript from, Player player) {
    return game.decisions().stream()
        .filter(decision -> decision.at() >= from.events().size() && decision.player() == player)
        .map(Transcript.Decision::answer)
        .toList();
  }

  /** What a person would click to give an answer. In a list, its line is selected first. */
  static Widget widgetFor(GameScreen screen, int index) {
    Answer answer = screen.prompt().orElseThrow().answers().get(index);
    if (answer instanceof Answer.Slot slot) {
      return screen.table().widget(new Spot.Gap(slot.place())).orElseThrow();
    } else if (answer instanceof Answer.Option option) {
      return screen
          .table()
          .descendants()
          .filter(widget -> widget.name().equals(option.label()))
          .findAny()
          .orElseThrow();
    } else if (answer instanceof Answer.Pick pick && !Spot.isPile(pick.place().zone())) {
      return screen.table().widget(new Spot.At(pick.place())).orElseThrow();
    }
    ScrollList<?> list =
        (ScrollList<?>)
            screen.descendants().filter(ScrollList.class::isInstance).findAny().orElseThrow();
    list.select(index);
    return list;
  }

  @Override
  public void close() throws IOException {
    run(shell::close);
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
