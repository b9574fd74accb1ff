package quint.engine.text;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;

/** Words for cards that move, come into the game or leave it. */
final class MoveWords {
  private final PlayerWords players;
  private final TableWords words;

  /**
   * @param words for the table before the first of the moves
   */
  MoveWords(PlayerWords players, TableWords words) {
    this.words = words;
    this.players = players;
  }

  /**
   * Whether two seenEvents do the same to different cards, as several draws or a shuffle's moves
   * do.
   */
  static boolean belongTogether(SeenEvent first, SeenEvent next) {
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
  Clause pair(SeenEvent first, SeenEvent second) {
    if (first.move().from() == null) {
      return pair(second, first);
    }
    Place from = first.from();
    Player subject = subject(first, first.active());
    String one = words.cardAt(first.move().card(), from) + " " + within(from, subject);
    if (first.move().to() == null) {
      String result = words.name(second.move().card());
      return Clause.by(first, first.active(), "turn", one + " into " + result);
    }
    Place to = first.to();
    String other = words.cardAt(second.move().card(), to) + " " + within(to, subject);
    return Phrases.sameCollection(from, to)
        ? Clause.by(
            first,
            first.active(),
            "swap",
            words.cardAt(first.move().card(), from) + " and " + other)
        : Clause.by(first, first.active(), "trade", one + " for " + other);
  }

  /** Moves that {@link #belongTogether}. */
  Clause tell(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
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

  private Clause drawn(List<SeenEvent> group) {
    Place from = group.get(0).from();
    Player player = group.get(0).to().player();
    boolean usual = from.zone() == Zone.DECK && from.player() == player;
    return Clause.by(
        player,
        "draw",
        (players.reports() ? cards(group) : Phrases.count(group.size(), "card"))
            + (usual ? "" : " from " + players.collection(from, player)));
  }

  private Clause played(SeenEvent seen) {
    Place from = seen.from();
    Place to = seen.to();
    Player player = from.player();
    StringBuilder rest = new StringBuilder(cards(List.of(seen)));
    if (from.zone() != Zone.HAND) {
      rest.append(" from ").append(players.collection(from, player));
    }
    if (to.zone() == Zone.BOARD) {
      if (to.player() != player) {
        rest.append(" on ").append(players.collection(to, player));
      }
      rest.append(gap(seen));
    }
    return Clause.by(player, "play", rest.toString());
  }

  private Clause shuffled(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Place to = first.to();
    Player subject = subject(first, to.player());
    String target = players.collection(to, subject);
    List<SeenEvent> added =
        group.stream().filter(seen -> !Phrases.sameCollection(seen.move().from(), to)).toList();
    if (added.isEmpty()) {
      return Clause.by(first, to.player(), "shuffle", target);
    }
    Place from = added.get(0).from();
    boolean wholeCollection =
        added.stream().allMatch(seen -> Phrases.sameCollection(seen.move().from(), from))
            && added.size() == added.get(0).sourceSize();
    String what = wholeCollection ? players.collection(from, subject) : cards(added);
    return Clause.by(first, to.player(), "shuffle", what + " into " + target);
  }

  private Clause discarded(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Player holder = first.from().player();
    String from = players.collection(first.from(), subject(first, holder));
    return Clause.by(first, holder, "discard", cards(group) + " from " + from);
  }

  private Clause moved(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Place from = first.from();
    Place to = first.to();
    Player subject = subject(first, from.player());
    if (Phrases.sameCollection(from, to)) {
      String where =
          to.zone() == Zone.BOARD
              ? within(from, subject) + " to slot " + (to.index() + 1)
              : deckEnd(group).isEmpty()
                  ? "within " + players.collection(from, subject)
                  : "to " + target(group, subject);
      return Clause.by(first, from.player(), "move", cards(group) + " " + where);
    }
    String what = cards(group) + " from " + players.collection(from, subject);
    return to.zone() == Zone.HAND
        ? Clause.by(first, from.player(), "take", what + " into " + players.again(to, from))
        : Clause.by(
            first,
            from.player(),
            "move",
            what + " to " + target(group, subject) + (group.size() == 1 ? gap(first) : ""));
  }

  private Clause created(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Player holder = first.to().player();
    Player subject = subject(first, holder);
    Place host = first.move().host();
    if (host != null) {
      // Only a card on an open board is sure to be one that the audience may know.
      String card =
          words.isOpen(host) ? words.cardAt(words.table().card(host).id(), host) : "a card";
      return Clause.by(
          first, holder, "put", cards(group) + " on " + card + " " + within(host, subject));
    } else if (role(first) != CardKind.Role.CARD) {
      return Clause.by(holder, "gain", markers(group));
    }
    String gap = group.size() == 1 ? gap(first) : "";
    return Clause.by(first, holder, "add", cards(group) + " to " + target(group, subject) + gap);
  }

  private Clause removed(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Player holder = first.from().player();
    if (role(first) != CardKind.Role.CARD) {
      return Clause.by(holder, "lose", markers(group));
    }
    String where = within(first.from(), subject(first, holder));
    return Clause.by(first, holder, "remove", cards(group) + " " + where + " from the game");
  }

  private String target(List<SeenEvent> group, @Nullable Player subject) {
    return deckEnd(group) + players.collection(group.get(0).to(), subject);
  }

  /** Such as "the top of ", if all of the cards end up together at one end of a deck. */
  private static String deckEnd(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    if (first.to().zone() != Zone.DECK) {
      return "";
    } else if (IntStream.range(0, group.size()).allMatch(at -> group.get(at).to().index() <= at)) {
      return "the top of ";
    }
    return group.stream().allMatch(seen -> seen.to().index() >= first.targetSize())
        ? "the bottom of "
        : "";
  }

  /**
   * Where in a row a card lands, with a space before it, or nothing if that goes without saying.
   */
  private String gap(SeenEvent seen) {
    Place to = seen.to();
    if (to.zone() != Zone.BOARD || role(seen) != CardKind.Role.CARD) {
      return "";
    } else if (!words.isOpen(to)) {
      return " in slot " + (to.index() + 1);
    }
    RowWords row = words.row(to.player());
    if (Phrases.sameCollection(seen.move().from(), to)) {
      row = row.without(seen.from().index());
    }
    return row.hasGap(to.index()) ? " " + row.gap(to.index()) : "";
  }

  private String within(Place place, @Nullable Player subject) {
    return (place.zone() == Zone.BOARD ? "on " : "in ") + players.collection(place, subject);
  }

  private String cards(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Place from = first.move().from();
    return group.size() == 1 && from != null
        ? words.cardAt(first.move().card(), from)
        : words.cards(group.stream().map(seen -> seen.move().card()).toList());
  }

  /** A lasting effect is often named after its card, and must not be mistaken for it. */
  private String markers(List<SeenEvent> group) {
    return (role(group.get(0)) == CardKind.Role.EFFECT ? "the effect of " : "") + cards(group);
  }

  private static CardKind.Role role(SeenEvent seen) {
    return seen.kind(seen.move().card()).role();
  }

  private static @Nullable Player subject(SeenEvent seen, Player unlessCaused) {
    return seen.cause() == null ? unlessCaused : null;
  }
}
