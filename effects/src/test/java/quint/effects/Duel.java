package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;

/** Player 1's first turn of the test pack duel.yaml, from a table that a test lays. */
final class Duel {
  static final String YAML = read();
  static final Pack PACK = Trial.compile(YAML);

  private final Pack pack;
  private final Table.Builder table;
  private final List<Event> events = new ArrayList<>();
  private Game game;

  Duel() {
    this(PACK);
  }

  Duel(Pack pack) {
    this.pack = pack;
    table = Table.builder(box());
    box().kinds().stream()
        .filter(CardKind::isMarker)
        .forEach(
            counter ->
                box().startingPiles(counter).forEach(pile -> table.add(pile, Card.of(counter))));
    // With something to draw, player 2 leaves their discard pile alone.
    box().kind("ox").ifPresent(ox -> table.add(pile("their.deck"), Card.of(ox)));
  }

  private static String read() {
    try (InputStream in = Duel.class.getResourceAsStream("/duel.yaml")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private Components box() {
    return pack.rules().components();
  }

  /** Lays cards, as in {@code with("my.board", "ram ox")}. */
  Duel with(String pile, String cards) {
    for (String id : cards.split(" ", -1)) {
      table.add(pile(pile), Card.of(box().kind(id).orElseThrow()));
    }
    return this;
  }

  Game game() {
    if (game == null) {
      game = Game.from(pack.rules(), table.build(), 1, Horizon.GAME_END, events::add);
    }
    return game;
  }

  Table start() {
    return table.build();
  }

  List<Event> events() {
    game();
    return events;
  }

  /**
   * Answers by label, or by card id with "their" before one of player 2's. A player is their life.
   */
  Duel answer(String... answers) {
    for (String answer : answers) {
      assertThat(offered()).as(game().prompt().question()).contains(answer);
      game().answer(offered().indexOf(answer));
    }
    return this;
  }

  List<String> offered() {
    return game().prompt().answers().stream()
        .map(
            answer ->
                answer instanceof Answer.Pick pick
                    ? (pick.place().holder() == PlayerId.PLAYER2 ? "their " : "") + pick.card()
                    : ((Answer.Option) answer).label())
        .toList();
  }

  /** A pile's cards with their changed numbers, such as "ram{wounds=1} ox". */
  String cards(String pile) {
    return game().table().row(pile(pile)).stream()
        .map(card -> card + (card.numbers().isEmpty() ? "" : card.numbers().toString()))
        .collect(Collectors.joining(" "));
  }

  int counter(String name) {
    return game().table().counter(pile(name).holder(), pile(name).name()).orElseThrow();
  }

  int number(String pile, int index, String id) {
    return pack.rules().numbers(game().table(), pile(pile).at(index)).get(id);
  }

  /** The lines that the pack has written in the log. */
  List<String> said() {
    return events().stream()
        .filter(
            event ->
                event instanceof Event.Choose choice
                    && choice.manner() == Event.Manner.SHOWN
                    && choice.answer() instanceof Answer.Option)
        .map(event -> ((Answer.Option) ((Event.Choose) event).answer()).label())
        .toList();
  }

  static Pile pile(String name) {
    return new Pile(
        name.startsWith("my") ? PlayerId.PLAYER1 : PlayerId.PLAYER2,
        name.substring(name.indexOf('.') + 1));
  }
}
