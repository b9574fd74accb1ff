package quint.presenter.internal;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import quint.effects.internal.words.English;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.presenter.internal.view.Preview;

/**
 * Follows what the others have done to the table since each player last acted in a turn of their
 * own. Things in piles that a player can't look at are left out, since their places could tell on
 * them.
 */
final class LastMoves {
  private static final String PLAYED = "played";

  /**
   * How a card came to be where it is, if it has moved, and how much it has gained or lost there.
   */
  private record Mark(String word, int change) {
    String text() {
      return change == 0 || word.equals(PLAYED) ? word : English.signed(change);
    }
  }

  private final Components box;
  private final Map<PlayerId, Map<Place, Mark>> marks = new EnumMap<>(PlayerId.class);
  private PlayerId active;

  /** Whether the active player has given an answer in this turn. */
  private boolean answered;

  /** Whether the players' cards have been gathered for a new deal in this turn. */
  private boolean redealt;

  LastMoves(Components box, PlayerId active) {
    this.box = box;
    this.active = active;
    box.players().forEach(player -> marks.put(player, new LinkedHashMap<>()));
  }

  /** For a game so far, of which only the last round of turns matters. */
  static LastMoves of(Transcript game) {
    Components box = game.rules().components();
    List<Event> events = game.events();
    int first = events.size();
    for (int turns = 0; first > 0 && turns <= box.players().size(); ) {
      turns += events.get(--first) instanceof Event.EndTurn ? 1 : 0;
    }
    LastMoves moves = new LastMoves(box, game.start().activePlayer());
    events.subList(first, events.size()).forEach(moves::follow);
    return moves;
  }

  List<Preview.Tag> seenBy(PlayerId viewer) {
    return marks.getOrDefault(viewer, Map.of()).entrySet().stream()
        .filter(mark -> box.rule(mark.getKey().pile()).isVisible(mark.getKey().holder(), viewer))
        .map(mark -> new Preview.Tag(mark.getKey(), mark.getValue().text()))
        .filter(tag -> !tag.text().isEmpty())
        .toList();
  }

  void follow(Event event) {
    if (event instanceof Event.Choose choice) {
      answered |= choice.by() == active && choice.manner() == Event.Manner.ASKED;
      return;
    } else if (event instanceof Event.EndTurn end && (end.turn() == 0 || redealt)) {
      // Setting up is nobody's move, and neither is dealing again.
      marks.values().forEach(Map::clear);
    } else if (answered || event instanceof Event.EndTurn) {
      marks.put(active, new LinkedHashMap<>());
    }
    if (event instanceof Event.EndTurn end) {
      active = end.nextPlayer();
      answered = false;
      redealt = false;
    } else if (event instanceof Event.MoveCard move) {
      redealt |= gathers(move);
      marks.replaceAll((player, own) -> moved(own, move, player != active));
    } else if (event instanceof Event.ChangeValue change && gain(change) != 0) {
      marks.forEach(
          (player, own) -> {
            if (player != active) {
              own.merge(
                  change.at(),
                  new Mark("", gain(change)),
                  (old, more) -> new Mark(old.word(), old.change() + more.change()));
            }
          });
    }
  }

  private static boolean gathers(Event.MoveCard move) {
    return move.reason() == Event.Reason.SHUFFLE
        && move.cause() == null
        && move.from() != null
        && move.from().holder() != null
        && move.to() != null
        && move.to().holder() == null;
  }

  private Map<Place, Mark> moved(Map<Place, Mark> before, Event.MoveCard move, boolean isNews) {
    Map<Place, Mark> after = new LinkedHashMap<>();
    Mark old = before.remove(move.from());
    before.forEach((place, mark) -> after.put(UnderwayTracker.shifted(place, move), mark));
    Place to = move.to();
    if (to != null && isNews && isWorthAMark(move, to)) {
      after.put(
          to, new Mark(old != null && old.word().equals(PLAYED) ? PLAYED : word(move, to), 0));
    }
    return after;
  }

  /** A trick shows who played what, and drawing or putting one's own hand away is no move. */
  private boolean isWorthAMark(Event.MoveCard move, Place to) {
    Place from = move.from();
    return move.reason() != Event.Reason.DRAW
        && move.reason() != Event.Reason.SHUFFLE
        && box.kind(move.card()).filter(CardKind::isMarker).isEmpty()
        && Stream.of(from, to)
            .noneMatch(
                place -> place != null && box.rule(place.pile()).look() == PileRule.Look.TRICK)
        && !(move.reason() == Event.Reason.DISCARD
            && to.holder() == active
            && from != null
            && from.pile().equals(Pile.of(active, Zone.HAND)));
  }

  private String word(Event.MoveCard move, Place to) {
    Place from = move.from();
    if (move.reason() == Event.Reason.PLAY
        || (to.holder() == null && from != null && from.holder() == active)) {
      return PLAYED;
    } else if (box.rule(to.pile()).like() == Zone.DISCARD) {
      return from != null && from.pile().equals(to.pile()) ? "" : "out";
    }
    return from != null && from.pile().is(Zone.BOARD) && to.pile().is(Zone.BOARD) ? "moved" : "new";
  }

  /** What a change adds to a value, to a player's tally or to what is left of a number. */
  private int gain(Event.ChangeValue change) {
    int by = change.to() - change.from();
    if (change.number() != null) {
      return box.cardNumber(change.number()).map(CardNumber::countsAgainst).isPresent() ? -by : 0;
    }
    CounterRule counter = box.counter(change.card());
    return switch (box.kind(change.card()).map(CardKind::role).orElse(CardKind.Role.EFFECT)) {
      case CARD -> by;
      case COUNTER ->
          change.at().holder() != null
                  && counter.shown()
                  && counter.type() == CounterRule.Type.NUMBER
              ? by
              : 0;
      case EFFECT -> 0;
    };
  }
}
