package quint.puzzles.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Dice;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.internal.position.Notation;
import quint.saves.internal.position.PositionReader;

/** The cards that matter in a puzzle that is being worked out backwards. */
final class PuzzleDraft {
  final List<Card> board = new ArrayList<>();
  final List<Card> theirBoard = new ArrayList<>();
  final List<Card> discard = new ArrayList<>();

  /** The next draws, top first. */
  final List<Card> deck = new ArrayList<>();

  /** The cards in hand that the solution plays. */
  final List<Card> needed = new ArrayList<>();

  /** The rest of the hand. */
  final List<Card> spare = new ArrayList<>();

  PuzzleDraft copy() {
    PuzzleDraft copy = new PuzzleDraft();
    copy.board.addAll(board);
    copy.theirBoard.addAll(theirBoard);
    copy.discard.addAll(discard);
    copy.deck.addAll(deck);
    copy.needed.addAll(needed);
    copy.spare.addAll(spare);
    return copy;
  }

  List<Card> hand() {
    List<Card> hand = new ArrayList<>(needed);
    hand.addAll(spare);
    return hand;
  }

  int[] values() {
    return board.stream().mapToInt(Card::value).toArray();
  }

  /** Whether neither player has more copies of a card than they start a game with. */
  boolean isPlausible() {
    List<Card> mine = hand();
    mine.addAll(board);
    mine.addAll(discard);
    mine.addAll(deck);
    return fitsADeck(mine) && fitsADeck(theirBoard);
  }

  /** How many more of a kind the solver could have. */
  int copiesLeft(CardKind kind) {
    int left = kind.copies();
    for (List<Card> cards : List.of(board, discard, deck, needed, spare)) {
      left -= count(cards, kind);
    }
    return left;
  }

  /** A table with these cards and the markers that a game starts with, and nothing else. */
  Table toTable(Table dealt) {
    PlayerId me = Puzzle.SOLVER;
    return Table.builder(dealt.components())
        .addAll(Pile.of(me, Zone.DECK), deck)
        .addAll(Pile.of(me, Zone.HAND), hand())
        .addAll(Pile.of(me, Zone.BOARD), board)
        .addAll(Pile.of(me, Zone.DISCARD), discard)
        .addAll(Pile.of(me.opponent(), Zone.BOARD), theirBoard)
        .addAll(Pile.of(me, Zone.BOARD), dealt.markers(Pile.of(me, Zone.BOARD)))
        .addAll(
            Pile.of(me.opponent(), Zone.BOARD), dealt.markers(Pile.of(me.opponent(), Zone.BOARD)))
        .build();
  }

  /** A whole game: the position that lists these cards, to which loading adds the rest. */
  Transcript toGame(Pack pack, Dice dice) {
    List<Card> hand = hand();
    dice.shuffle(hand);
    dice.shuffle(discard);
    return load(
        pack,
        String.format(
            Locale.ROOT,
            "{seed: %d, player1: {board: %s, hand: %s, discard: %s, deck: %s}, player2: {board: %s}}",
            dice.below(1_000_000),
            Notation.textList(board),
            Notation.textList(hand),
            Notation.textList(discard),
            Notation.textList(deck),
            Notation.textList(theirBoard)));
  }

  static Transcript load(Pack pack, String position) {
    return new PositionReader(new Packs())
        .read(Yaml.parse("a generated puzzle", position), Path.of(""), () -> pack)
        .transcript();
  }

  private static boolean fitsADeck(List<Card> cards) {
    return cards.stream().allMatch(card -> count(cards, card.kind()) <= card.kind().copies());
  }

  private static int count(List<Card> cards, CardKind kind) {
    int count = 0;
    for (Card card : cards) {
      count += card.id().equals(kind.id()) ? 1 : 0;
    }
    return count;
  }
}
