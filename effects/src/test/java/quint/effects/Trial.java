package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;

/**
 * Tries a card in a small extension of Abbey. Player 1's turn starts by running the steps of the
 * card "test" where it lies, and stops before anything else.
 */
final class Trial {
  private final Pack pack;
  private final Table.Builder table;
  private Game game;
  private long seed = 1;

  private Trial(Pack pack) {
    this.pack = pack;
    this.table = Table.builder(pack.rules().components());
  }

  /** A trial of some steps, with more cards or other sections after them. */
  static Trial of(String steps, String... more) {
    return new Trial(
        compile(
            """
        extends: abbey
        turn:
          - if: turn == 1
            then: [use-ability: my.test]
          - choose-number: 2
        cards:
          test:
            value: 5
            play:
        """
                + steps.indent(6)
                + String.join("\n", more)));
  }

  static Pack compile(String yaml) {
    return new Packs().compile(new PackFiles.Layer("trial", Map.of(PackFiles.MAIN, yaml)));
  }

  /** Lays cards, as in {@code with("my.board", "test novice=3")}. */
  Trial with(String collection, String cards) {
    for (String spelled : cards.split(" ", -1)) {
      String[] parts = spelled.split("=", -1);
      Card card = Card.of(pack.rules().components().kind(parts[0]).orElseThrow());
      table.add(
          player(collection),
          zone(collection),
          parts.length > 1 ? card.withValue(Integer.parseInt(parts[1])) : card);
    }
    return this;
  }

  Trial seeded(long other) {
    seed = other;
    return this;
  }

  Game game() {
    if (game == null) {
      game = Game.from(pack.rules(), table.build(), seed, Horizon.GAME_END, null);
    }
    return game;
  }

  /** The events up to the first prompt. */
  Transcript transcript() {
    return Transcript.from(pack.rules(), table.build(), seed).settled();
  }

  /** Answers by card id, label or number; a slot counts from 1. */
  Trial answer(String... answers) {
    for (String answer : answers) {
      assertThat(offered()).contains(answer);
      game().answer(offered().indexOf(answer));
    }
    return this;
  }

  List<String> offered() {
    return game().prompt().answers().stream().map(Trial::spell).toList();
  }

  /** A collection once the steps have all run. */
  String cards(String collection) {
    assertThat(game().prompt().question()).isEqualTo("Choose a number from 1 to 2");
    return spell(game().table(), collection);
  }

  String seenBy(Player viewer, String collection) {
    return spell(game().view(viewer).table(), collection);
  }

  /** The values that count on player 1's board. */
  int[] values() {
    return pack.rules().boardValues(game().table(), Player.PLAYER1);
  }

  String text(String card) {
    return pack.rules().components().kind(card).orElseThrow().text();
  }

  private static String spell(Table table, String collection) {
    return table.cards(player(collection), zone(collection)).stream()
        .map(Card::toString)
        .collect(Collectors.joining(" "));
  }

  private static String spell(Answer answer) {
    if (answer instanceof Answer.Pick pick) {
      return pick.card();
    } else if (answer instanceof Answer.Supply supply) {
      return supply.card();
    } else if (answer instanceof Answer.Option option) {
      return option.label();
    }
    return String.valueOf(
        answer instanceof Answer.Slot slot
            ? slot.place().index() + 1
            : ((Answer.Amount) answer).amount());
  }

  private static Player player(String collection) {
    return collection.startsWith("my") ? Player.PLAYER1 : Player.PLAYER2;
  }

  private static Zone zone(String collection) {
    return Zone.valueOf(collection.substring(collection.indexOf('.') + 1).toUpperCase(Locale.ROOT));
  }
}
