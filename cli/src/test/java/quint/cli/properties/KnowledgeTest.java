package quint.cli.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.saves.Positions;

/** The two rules of what a seat knows, over whole games: no more than it saw, and no less. */
class KnowledgeTest {
  private static final Path CASES = Path.of("src/test/resources/faults");
  private static final Packs PACKS = new Packs();

  /**
   * Games are grouped by all that a seat has seen of them, and each group is held to both rules.
   */
  @ParameterizedTest
  @CsvSource({
    "src/test/resources/masquerade.yaml, 2",
    "src/test/resources/masquerade.yaml, 3",
    "../examples/leduc, 2",
    "src/test/resources/ambush.yaml, 2",
    "src/test/resources/faults/created-deck, 2"
  })
  void gamesThatLookedAlikeGiveOneViewThatCanImagineThemAll(String pack, int players) {
    Rules rules = PACKS.load(pack).with(new GameSetup(players, Map.of())).rules();
    Table unpacked = rules.components().unpacked();
    Map<List<Object>, View> views = new HashMap<>();
    Map<List<Object>, Set<String>> truths = new HashMap<>();
    for (int seed = 0; seed < 160; seed++) {
      List<Event> events = new ArrayList<>();
      Game game = Game.from(rules, unpacked, seed, Horizon.GAME_END, events::add);
      // Few scripts of answers, so that many games look alike.
      Dice open = new Dice(seed % 16);
      Dice secret = new Dice(seed);
      for (int answers = 0; game.isWaiting() && answers < 9; answers++) {
        PlayerId seat = game.askedPlayer();
        List<Object> history = List.of(seat, seen(unpacked, events, seat));
        View view = game.view(seat);
        View first = views.computeIfAbsent(history, same -> view);
        assertThat(view).isEqualTo(first);
        assertThat(view.deal(1).table()).isEqualTo(first.deal(1).table());
        truths.computeIfAbsent(history, same -> new HashSet<>()).add(outsideTheDeck(game.table()));
        game.answer(
            (game.prompt().answers().get(0) instanceof Answer.Option ? open : secret)
                .below(game.answerCount()));
      }
    }
    assertThat(truths.values())
        .as("histories that hide something")
        .anyMatch(tables -> tables.size() > 1);
    truths.forEach(
        (history, tables) -> {
          for (int seed = 0; seed < 20_000 && !tables.isEmpty(); seed++) {
            tables.remove(outsideTheDeck(views.get(history).deal(seed).table()));
          }
          assertThat(tables).as("never imagined after %s", history).isEmpty();
        });
  }

  @Test
  void whoIsAskedToRespondInSecretFollowsFromWhatTheOtherHasSeen() {
    Rules rules = PACKS.load("src/test/resources/ambush.yaml").rules();
    Map<List<Object>, PlayerId> asked = new HashMap<>();
    Set<Boolean> hadAResponse = new HashSet<>();
    for (int seed = 0; seed < 200; seed++) {
      List<Event> events = new ArrayList<>();
      Game game =
          Game.from(rules, rules.components().unpacked(), seed, Horizon.GAME_END, events::add);
      for (Dice dice = new Dice(seed % 16);
          game.isWaiting();
          game.answer(dice.below(game.answerCount()))) {
        PlayerId active = game.activePlayer();
        PlayerId now = game.askedPlayer();
        assertThat(
                asked.computeIfAbsent(
                    List.of(active, seen(rules.components().unpacked(), events, active)),
                    first -> now))
            .isEqualTo(now);
        if (now != active) {
          hadAResponse.add(game.prompt().answers().get(0) instanceof Answer.Pick);
        }
      }
    }
    assertThat(hadAResponse).containsExactlyInAnyOrder(true, false);
  }

  private static List<Event> seen(Table start, List<Event> events, PlayerId seat) {
    List<Event> seen = new ArrayList<>();
    Table table = start;
    for (Event event : events) {
      seen.add(table.redact(event, seat));
      table = table.after(event);
    }
    return seen;
  }

  /** A deck has too many orders to meet them all, so only its top card counts. */
  private static String outsideTheDeck(Table table) {
    return table.components().piles().stream()
        .map(
            pile ->
                table.cards(pile).stream().limit(pile.is(Zone.DECK) ? 1 : Long.MAX_VALUE).toList())
        .toList()
        .toString();
  }

  @Test
  void createdCardsAreImaginedInEveryWay() {
    Game game = Game.deal(PACKS.load(CASES.resolve("created-deck")).rules(), 1);
    View view = game.view(PlayerId.PLAYER1);

    assertThat(imagined(view, Pile.of(PlayerId.PLAYER2, Zone.HAND))).hasSize(2);
  }

  @Test
  void aSecretChoiceAmongSeenCardsStaysSecret() {
    List<Transcript> games =
        Stream.of("ruby", "opal")
            .map(
                card ->
                    new Positions(PACKS)
                        .read(CASES.resolve("known-card-tracked/" + card + ".yaml"))
                        .transcript())
            .toList();
    List<View> views = games.stream().map(game -> game.game().view(PlayerId.PLAYER1)).toList();
    Narrator narrator = new Narrator().viewedBy(PlayerId.PLAYER1);

    assertThat(views.get(0)).isEqualTo(views.get(1));
    assertThat(narrator.tell(games.get(0).start(), games.get(0).events()))
        .isEqualTo(narrator.tell(games.get(1).start(), games.get(1).events()));
  }

  @Test
  void aTradedCardStaysWithItsNewHolderThroughAShuffle() {
    Pack pack =
        PACKS.compile(
            new PackFiles.Layer(
                "trade",
                Map.of(
                    PackFiles.MAIN,
                    """
        goal: {when: false, distance: 0}
        setup: [shuffle: my.deck, draw: 1]
        turn:
          - if: turn == 1
            then: [reveal: top of my.deck, shuffle: {into: their.deck}]
          - choose-number: 2
        cards: {ant: {}, bee: {}, cat: {}}
        """)));
    Game game = Game.deal(pack.rules(), 1);
    View view = game.view(PlayerId.PLAYER1);
    Pile own = Pile.of(PlayerId.PLAYER1, Zone.DECK);
    Set<List<Card>> theirHands = imagined(view, Pile.of(PlayerId.PLAYER2, Zone.HAND));

    assertThat(imagined(view, own)).containsExactly(game.table().cards(own));
    assertThat(theirHands).hasSize(3);
    assertThat(imagined(view, Pile.of(PlayerId.PLAYER2, Zone.DECK)))
        .allMatch(deck -> deck.size() == 3);
  }

  @Test
  void anEarlierPlayersSecretBidIsImaginedInEveryWay() {
    Game game = Game.deal(PACKS.load("../examples/goofspiel").rules(), 1);
    game.answer(0);
    Set<Integer> points = new HashSet<>();
    for (int seed = 0; seed < 50; seed++) {
      Game imagined = game.view(PlayerId.PLAYER2).deal(seed);
      imagined.answer(1);
      points.add(
          imagined.table().counter(PlayerId.PLAYER1, "points").orElseThrow()
              - imagined.table().counter(PlayerId.PLAYER2, "points").orElseThrow());
    }

    assertThat(points).containsExactlyInAnyOrder(-4, 0, 4);
  }

  private static Set<List<Card>> imagined(View view, Pile pile) {
    return IntStream.range(0, 200)
        .mapToObj(seed -> view.deal(seed).table().cards(pile))
        .collect(Collectors.toSet());
  }
}
