package quint.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Zone;

/** Words for cards that move, come into the game or leave it. */
final class Moves {
  private final Voice voice;

  Moves(Voice voice) {
    this.voice = voice;
  }

  /** Whether two beats do the same to different cards, as several draws or a shuffle's moves do. */
  static boolean belongTogether(Beat first, Beat next) {
    Event.MoveCard one = first.move();
    if (!(next.event() instanceof Event.MoveCard other)
        || other.reason() != one.reason()
        || !Objects.equals(other.cause(), one.cause())
        || !Phrases.sameCollection(one.to(), other.to())) {
      return false;
    }
    return one.reason() == Event.Reason.SHUFFLE
        || (one.reason() != Event.Reason.PLAY
            && Phrases.sameCollection(one.from(), other.from())
            && !Phrases.sameCollection(one.from(), one.to())
            && Objects.equals(one.host(), other.host())
            && role(first) == role(next));
  }

  /** Whether an event is the second half of a swap or a transformation. */
  static boolean completes(Event.MoveCard first, Event next) {
    return next instanceof Event.MoveCard second
        && second.reason() == first.reason()
        && Phrases.sameCollection(first.from(), second.to())
        && Phrases.sameCollection(first.to(), second.from());
  }

  /** A swap or a transformation. */
  Clause pair(Beat first, Beat second) {
    if (first.move().from() == null) {
      return pair(second, first);
    }
    Table table = first.before();
    Place from = first.from();
    Player subject = subject(first, table.active());
    String one = Phrases.cardAt(table, first.move().card(), from) + " " + within(from, subject);
    if (first.move().to() == null) {
      String result = Phrases.name(table, second.move().card());
      return Clause.by(first, table.active(), "turn", one + " into " + result);
    }
    Place to = first.to();
    String other = Phrases.cardAt(table, second.move().card(), to) + " " + within(to, subject);
    return Phrases.sameCollection(from, to)
        ? Clause.by(
            first,
            table.active(),
            "swap",
            Phrases.cardAt(table, first.move().card(), from) + " and " + other)
        : Clause.by(first, table.active(), "trade", one + " for " + other);
  }

  /** Moves that {@link #belongTogether}. */
  Clause tell(List<Beat> group) {
    Beat first = group.get(0);
    if (first.move().from() == null) {
      return created(group);
    } else if (first.move().to() == null) {
      return removed(group);
    }
    return switch (first.move().reason()) {
      case DRAW -> drawn(group);
      case PLAY -> played(first);
      case SHUFFLE -> shuffled(group);
      case DISCARD -> discarded(group);
      default -> moved(group);
    };
  }

  private Clause drawn(List<Beat> group) {
    Place from = group.get(0).from();
    Player player = group.get(0).to().player();
    boolean usual = from.zone() == Zone.DECK && from.player() == player;
    return Clause.by(
        player,
        "draw",
        (voice.reports() ? cards(group) : Phrases.count(group.size(), "card"))
            + (usual ? "" : " from " + voice.collection(from, player)));
  }

  private Clause played(Beat beat) {
    Place from = beat.from();
    Place to = beat.to();
    Player player = from.player();
    StringBuilder rest = new StringBuilder(cards(List.of(beat)));
    if (from.zone() != Zone.HAND) {
      rest.append(" from ").append(voice.collection(from, player));
    }
    if (to.zone() == Zone.BOARD) {
      if (to.player() != player) {
        rest.append(" on ").append(voice.collection(to, player));
      }
      rest.append(gap(beat));
    }
    return Clause.by(player, "play", rest.toString());
  }

  private Clause shuffled(List<Beat> group) {
    Beat first = group.get(0);
    Place to = first.to();
    Player subject = subject(first, to.player());
    String target = voice.collection(to, subject);
    List<Beat> added =
        group.stream().filter(beat -> !Phrases.sameCollection(beat.move().from(), to)).toList();
    if (added.isEmpty()) {
      return Clause.by(first, to.player(), "shuffle", target);
    }
    Place from = added.get(0).from();
    boolean wholeCollection =
        added.stream().allMatch(beat -> Phrases.sameCollection(beat.move().from(), from))
            && added.size() == first.before().cards(from.player(), from.zone()).size();
    String what = wholeCollection ? voice.collection(from, subject) : cards(added);
    return Clause.by(first, to.player(), "shuffle", what + " into " + target);
  }

  private Clause discarded(List<Beat> group) {
    Beat first = group.get(0);
    Player holder = first.from().player();
    String from = voice.collection(first.from(), subject(first, holder));
    return Clause.by(first, holder, "discard", cards(group) + " from " + from);
  }

  private Clause moved(List<Beat> group) {
    Beat first = group.get(0);
    Place from = first.from();
    Place to = first.to();
    Player subject = subject(first, from.player());
    if (Phrases.sameCollection(from, to)) {
      String where =
          to.zone() == Zone.BOARD
              ? within(from, subject) + " to slot " + (to.index() + 1)
              : to.zone() == Zone.DECK ? "to " + target(first, subject) : within(from, subject);
      return Clause.by(first, from.player(), "move", cards(group) + " " + where);
    }
    String what = cards(group) + " from " + voice.collection(from, subject);
    return to.zone() == Zone.HAND
        ? Clause.by(first, from.player(), "take", what + " into " + voice.again(to, from))
        : Clause.by(
            first,
            from.player(),
            "move",
            what + " to " + target(first, subject) + (group.size() == 1 ? gap(first) : ""));
  }

  private Clause created(List<Beat> group) {
    Beat first = group.get(0);
    Player holder = first.to().player();
    Player subject = subject(first, holder);
    Place host = first.move().host();
    if (host != null) {
      // Only a card on an open board is sure to be one that the audience may know.
      String card =
          Phrases.isOpen(first.before(), host)
              ? Phrases.cardAt(first.before(), first.before().card(host).id(), host)
              : "a card";
      return Clause.by(
          first, holder, "put", cards(group) + " on " + card + " " + within(host, subject));
    } else if (role(first) != CardKind.Role.CARD) {
      return Clause.by(holder, "gain", markers(group));
    }
    String gap = group.size() == 1 ? gap(first) : "";
    return Clause.by(first, holder, "add", cards(group) + " to " + target(first, subject) + gap);
  }

  private Clause removed(List<Beat> group) {
    Beat first = group.get(0);
    Player holder = first.from().player();
    if (role(first) != CardKind.Role.CARD) {
      return Clause.by(holder, "lose", markers(group));
    }
    String where = within(first.from(), subject(first, holder));
    return Clause.by(first, holder, "remove", cards(group) + " " + where + " from the game");
  }

  private String target(Beat beat, @Nullable Player subject) {
    Place to = beat.to();
    String collection = voice.collection(to, subject);
    int others =
        beat.before().cards(to.player(), to.zone()).size()
            - (Phrases.sameCollection(beat.move().from(), to) ? 1 : 0);
    if (to.zone() != Zone.DECK || (to.index() > 0 && to.index() < others)) {
      return collection;
    }
    return (to.index() == 0 ? "the top of " : "the bottom of ") + collection;
  }

  /**
   * Where in a row a card lands, with a space before it, or nothing if that goes without saying.
   */
  private static String gap(Beat beat) {
    Place to = beat.to();
    List<Card> row = new ArrayList<>(beat.before().row(to.player()));
    if (to.zone() != Zone.BOARD || role(beat) != CardKind.Role.CARD) {
      return "";
    } else if (!Phrases.isOpen(beat.before(), to)) {
      return " in slot " + (to.index() + 1);
    } else if (Phrases.sameCollection(beat.move().from(), to)) {
      row.remove(beat.from().index());
    }
    return row.isEmpty() || to.index() > row.size() ? "" : " " + Phrases.gap(row, to.index());
  }

  private String within(Place place, @Nullable Player subject) {
    return (place.zone() == Zone.BOARD ? "on " : "in ") + voice.collection(place, subject);
  }

  private static String cards(List<Beat> group) {
    Beat first = group.get(0);
    Place from = first.move().from();
    return group.size() == 1 && from != null
        ? Phrases.cardAt(first.before(), first.move().card(), from)
        : Phrases.cards(first.before(), group.stream().map(beat -> beat.move().card()).toList());
  }

  /** A lasting effect is often named after its card, and must not be mistaken for it. */
  private static String markers(List<Beat> group) {
    return (role(group.get(0)) == CardKind.Role.EFFECT ? "the effect of " : "") + cards(group);
  }

  private static CardKind.Role role(Beat beat) {
    return Phrases.kind(beat.before(), beat.move().card()).role();
  }

  private static @Nullable Player subject(Beat beat, Player unlessCaused) {
    return beat.cause() == null ? unlessCaused : null;
  }
}
