package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import quint.effects.internal.DeckRules;
import quint.engine.Card;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.Zone;

class DecksTest {
  private static final String CARDS =
      """
      format: 2
      players: [2, 3]
      setup: [{shuffle: my.deck}, {draw: 2}]
      turn: [{choose-card: my.hand}, discard, draw]
      cards:
        slinger: {tags: [flock]}
        ram: {tags: [flock, legend]}
        smith: {tags: [forge], name: "Smith's Mate"}
        sheep: {copies: 6}
        lamb: {tags: [token]}
        banner: {starts-in: board}
      """;
  private static final String RULES =
      """
      deck-rules:
        size: 5 to 6
        copies: 3
        limits: {legend: 1}
        without: [token]
        factions: [flock, forge]
      """;
  private static final String DECKS =
      """
      decks:
        shepherds: {slinger: 3, ram: 1, sheep: 1}
        smiths:
          name: The Smiths
          about: Slow.
          cards: [2x Smith's Mate, sheep x3, Sheep]
      """;
  static final Pack PACK = compile(CARDS + RULES + DECKS);

  private static Pack compile(String yaml) {
    return new Packs().compile(new PackFiles.Layer("duel", Map.of(PackFiles.MAIN, yaml)));
  }

  private static List<String> deck(Pack pack, PlayerId player) {
    return pack.rules().components().unpacked().row(Pile.of(player, Zone.DECK)).stream()
        .map(Card::id)
        .toList();
  }

  @Test
  void seatsGetThePacksDecksInOrderAndNothingElse() {
    Pack three = PACK.with(new GameSetup(3, Map.of()));
    assertThat(deck(three, PlayerId.PLAYER1))
        .containsExactly("slinger", "slinger", "slinger", "ram", "sheep");
    assertThat(deck(three, PlayerId.PLAYER2))
        .containsExactly("smith", "smith", "sheep", "sheep", "sheep", "sheep");
    assertThat(deck(three, PlayerId.PLAYER3)).isEqualTo(deck(three, PlayerId.PLAYER1));
    assertThat(three.rules().components().unpacked().row(Pile.of(PlayerId.PLAYER3, Zone.BOARD)))
        .extracting(Card::id)
        .containsExactly("banner");
    assertThat(PACK.decks().get(1))
        .isEqualTo(new Deck("smiths", "The Smiths", "Slow.", Map.of("smith", 2, "sheep", 4)));
  }

  @Test
  void aSeatKeepsItsDeckWhenSomethingElseChanges() {
    Deck sheep = new Deck("Wool", "", Map.of("sheep", 5));
    Pack chosen =
        PACK.with(GameSetup.ofDecks(List.of(sheep)))
            .with(new GameSetup(3, Map.of()))
            .with(new GameSetup(2, Map.of()));
    assertThat(chosen.setup().decks()).containsExactly(sheep, PACK.decks().get(1));
    assertThat(deck(chosen, PlayerId.PLAYER1)).hasSize(5).containsOnly("sheep");
  }

  @Test
  void anIllegalDeckIsRefusedWithEveryReason() {
    Deck bad =
        new Deck(
            "Bad",
            "",
            new TreeMap<>(Map.of("slinger", 4, "ram", 2, "smith", 1, "lamb", 1, "banner", 1)));
    assertThatThrownBy(() -> PACK.with(GameSetup.ofDecks(List.of(bad))))
        .isInstanceOf(Refusal.class)
        .hasMessage(
            "\"Bad\" is not a legal deck: it has 9 cards and needs 5 to 6: take out 3;"
                + " Banner can't be in a deck; Lamb can't be in a deck;"
                + " it has 2 copies of Ram, and may have at most 1;"
                + " it has 4 copies of Slinger, and may have at most 3;"
                + " it mixes Flock and Forge, and may have only one faction: take out Smith's Mate");
  }

  @Test
  void thePacksOwnDecksAreCheckedWhereTheyAreWritten() {
    assertThatThrownBy(
            () -> compile(CARDS + RULES + "decks:\n  odd:\n    - 4 slinger\n    - 2 shep\n"))
        .isInstanceOfSatisfying(
            BadInput.class,
            bad ->
                assertThat(bad.problems())
                    .extracting(Problem::headline)
                    .containsExactly(
                        "duel/pack.yaml:20:7: \"Odd\" is not a legal deck: it has 4 copies of Slinger, and may have at most 3",
                        "duel/pack.yaml:21:7: unknown card \"shep\". Did you mean \"Sheep\"?"));
  }

  @Test
  void decksMustFitTheGame() {
    List<Deck> three = Collections.nCopies(3, PACK.decks().get(0));
    assertThatThrownBy(() -> PACK.with(GameSetup.ofDecks(three)))
        .hasMessage("there are 3 decks for 2 players");
    assertThatThrownBy(() -> compile(CARDS).with(GameSetup.ofDecks(PACK.decks())))
        .hasMessage("this game has no decks to choose from");
    assertThatThrownBy(() -> compile(CARDS + RULES))
        .hasMessageContaining("at least one deck is needed");
  }

  @Test
  void theRulesAreToldInWords() {
    assertThat(DeckRules.of(PACK).orElseThrow().text())
        .isEqualTo(
            "A deck has 5 to 6 cards. It may have up to 3 copies of a card, but 1 of Ram; 6 of Sheep."
                + " Its cards are neutral, or from one of Flock and Forge.");
  }

  @Test
  void aPlayerImaginesTheOthersCardsFromTheOthersDeck() {
    View view = Game.deal(PACK.rules(), 3).view(PlayerId.PLAYER1);
    for (int seed = 0; seed < 200; seed++) {
      Table dealt = view.deal(seed).table();
      assertThat(dealt.row(Pile.of(PlayerId.PLAYER2, Zone.HAND)))
          .extracting(Card::id)
          .isSubsetOf("smith", "sheep");
      assertThat(dealt.row(Pile.of(PlayerId.PLAYER1, Zone.DECK)))
          .extracting(Card::id)
          .doesNotContain("smith");
    }
  }
}
