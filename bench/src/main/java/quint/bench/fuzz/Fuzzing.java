package quint.bench.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.text.Narrator;

/** What the targets share: a small game, a way to play, and what counts as a clear refusal. */
final class Fuzzing {
  /** Parts the files in one input. */
  static final String BETWEEN = "\f";

  /** Under {@code target}, so that a test leaves nothing in the checkout. */
  static final Path SCRATCH = Path.of("target", "scratch");

  static final Packs PACKS = new Packs();

  /** Quick to compile, and with something of all that format 2 has. */
  static final String DUEL =
      """
      format: 2
      players: [2, 3]
      turn-limit: 9
      options:
        hand: {default: 2, values: [1, 4]}
        weather: {default: calm, choices: [calm, storm]}
      attributes: {suit: [red, blue], rank: [1, 2, 3]}
      piles: {pot: {like: board, shared: yes}}
      counters:
        life: {value: 6}
        wounds: {on: card, counts-against: health}
      keywords: {guard: It must be shot at first.}
      goal: {when: sum(life of others) <= 0, distance: sum(life of others)}
      setup: [shuffle: my.deck, draw: hand]
      turn: [take-actions: [play-a-card, use-an-ability], draw]
      rules: [always: [discard: any.board where wounds >= health, check-goal]]
      sequences:
        play-a-card: [choose-card: my.hand, play-card: {at: last}]
        damage:
          takes: [target, amount]
          text: Deal {amount} damage to {target}
          do:
            - if: target is player
              then: [change: {target.life: -amount}]
              else: [change: {target.wounds: amount}]
      cards:
        ram: {suit: red, rank: 1, tags: farm, keywords: guard, constants: {health: 2}}
        owl:
          name: Barn Owl
          suit: blue
          rank: 2
          constants: {health: 1}
          to-play: [choose-card: their.board + others]
          play: [damage: 2]
        sling:
          constants: {health: 3}
          abilities: [{name: Shoot, once-a-turn: yes, do: [damage: {target: left, amount: 1}]}]
      deck-rules: {size: [3, 8], copies: 4}
      decks: {day: {ram: 3, sling: 2}, night: [3 Barn Owl, 2 Ram]}
      """;

  private static long games;

  private Fuzzing() {}

  /** Runs a reader, and whatever uses its result. They may only refuse, and must say why. */
  static void orRefused(Runnable reading) {
    read(
        () -> {
          reading.run();
          return true;
        });
  }

  /** What a reader gives, or nothing if it refuses and says why. */
  static <T> Optional<T> read(Supplier<T> reader) {
    try {
      return Optional.of(reader.get());
    } catch (BadInput | BrokenRules | Refusal refusal) {
      requireReason(refusal);
      return Optional.empty();
    }
  }

  static void requireReason(RuntimeException refusal) {
    require(
        !Objects.toString(refusal.getMessage(), "").isBlank(), "no reason is given by " + refusal);
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise);
    }
  }

  /** Compiles a main file. Any others follow it, each after its name. */
  static Pack compile(String... files) {
    Map<String, String> named = new HashMap<>();
    for (int at = 2; at < files.length; at += 2) {
      named.put(files[at - 1], files[at]);
    }
    named.put(PackFiles.MAIN, files[0]);
    return PACKS.compile(new PackFiles.Layer("fuzz", named));
  }

  static Transcript play(Pack pack, int answers) {
    return play(Transcript.newGame(pack.rules(), 1), answers);
  }

  /**
   * Gives random answers from each chooser's view, words what happens, and has the rules check it.
   * Only rules that can't go on may stop it.
   */
  static Transcript play(Transcript from, int answers) {
    if (Long.bitCount(++games) == 1) {
      System.err.println(games + " games begun");
    }
    List<Event> events = new ArrayList<>();
    Narrator narrator = new Narrator();
    Dice dice = new Dice(from.seed());
    try {
      Game game = from.game(Horizon.GAME_END, events::add);
      for (int given = 0; given < answers && game.isWaiting(); given++) {
        View view = game.view(game.askedPlayer());
        game.answer(dice.below(narrator.labels(view.table(), view.prompt(), view.rules()).size()));
      }
      narrator.tell(from.start(), events);
      return from.upTo(0).followedBy(events);
    } catch (Refusal unfit) {
      throw new IllegalStateException("a game refuses its own moves", unfit);
    }
  }

  /** Writes a file under {@link #SCRATCH}, for a reader that takes no text. */
  static Path file(String name, byte[] content) {
    try {
      Path file = SCRATCH.resolve(name);
      Files.createDirectories(file.resolveSibling(""));
      return Files.write(file, content);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static String text(byte[] input) {
    return new String(input, StandardCharsets.UTF_8);
  }

  static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
