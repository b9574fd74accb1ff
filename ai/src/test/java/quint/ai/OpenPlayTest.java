package quint.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.PackFiles;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.Zone;

/** Imagined deals agree with what open play has shown, however the pack words its rule. */
class OpenPlayTest {
  private static final String TRICKS =
      """
      format: 2
      players: 4
      use: [playing-cards]
      piles: {trick: {like: board, shared: yes}}
      definitions: {led: (first of trick).suit}
      start: [shuffle: deck, deal: 6]
      turn:
        - %s
        - if: count(trick) == 4
          then: [move-card: {card: trick, to: discard}]
        - if: not exists(any.hand)
          then: [win]
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{choose-card: {from: my.hand, prefer: suit == led}}\n  - play-card: {to: trick}",
        "{choose-card: {from: my.hand, where: suit == led or not exists(my.hand where suit == led)}}\n  - play-card: {to: trick}",
        "if: exists(my.hand where suit == led)\n    then: [choose-card: my.hand where suit == led, play-card: {to: trick}]\n    else: [choose-card: my.hand, play-card: {to: trick}]"
      })
  void whoeverDidNotFollowSuitHoldsNoneOfItAndMayHoldAnyOther(String play) {
    Rules rules =
        Tables.PACKS
            .compile(new PackFiles.Layer("tricks", Map.of(PackFiles.MAIN, TRICKS.formatted(play))))
            .rules();
    int checked = 0;
    for (int seed = 0; seed < 3; seed++) {
      List<Event> events = new ArrayList<>();
      Game game =
          Game.from(rules, rules.components().unpacked(), seed, Horizon.GAME_END, events::add);
      for (Dice dice = new Dice(seed);
          game.isWaiting();
          game.answer(dice.below(game.answerCount()))) {
        View view = game.view(game.askedPlayer());
        List<Table> imagined =
            LongStream.range(0, 60).mapToObj(deal -> view.deal(deal).table()).toList();
        for (PlayerId other : rules.components().players()) {
          Pile hand = Pile.of(other, Zone.HAND);
          Set<Integer> lacking = lacking(rules, events, other);
          if (other != view.viewer() && !game.table().cards(hand).isEmpty()) {
            Set<Integer> expected =
                suits(rules.components().kinds().stream().filter(kind -> !kind.isMarker()));
            expected.removeAll(lacking);
            assertThat(
                    suits(
                        imagined.stream()
                            .flatMap(table -> table.cards(hand).stream())
                            .map(Card::kind)))
                .isEqualTo(expected);
            checked += lacking.size();
          }
        }
      }
    }
    assertThat(checked).isGreaterThan(20);
  }

  private static Set<Integer> suits(Stream<CardKind> kinds) {
    return kinds
        .map(kind -> kind.constants().get("suit"))
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** The suits that a player has failed to follow. */
  private static Set<Integer> lacking(Rules rules, List<Event> events, PlayerId player) {
    Set<Integer> lacking = new HashSet<>();
    int led = 0;
    for (Event event : events) {
      if (event instanceof Event.MoveCard move
          && move.to() != null
          && move.to().pile().name().equals("trick")) {
        int suit = rules.components().kind(move.card()).orElseThrow().constants().get("suit");
        led = move.to().index() == 0 ? suit : led;
        if (suit != led && move.from().pile().holder() == player) {
          lacking.add(led);
        }
      }
    }
    return lacking;
  }
}
