package quint.engine.text;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;

/** Words for cards that move, come into the game or leave it. */
final class MoveWords {
  /** Who is said to shuffle and deal the table's cards. */
  private static final String DEALER = "the dealer";

  private final PlayerWords players;
  private final TableWords words;
  private final boolean withCardState;

  /**
   * @param words for the table before the first of the moves
   */
  MoveWords(PlayerWords players, TableWords words, boolean withCardState) {
    this.withCardState = withCardState;
    this.words = words;
    this.players = players;
  }

  /** A swap or a transformation. */
  Clause pair(SeenEvent first, SeenEvent second) {
    if (first.move().from() == null) {
      return pair(second, first);
    }
    Place from = first.from();
    PlayerId subject = subject(first, first.active());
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

  /** Moves that {@link MoveGroups#belongTogether}. */
  Clause tell(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    if (first.move().from() == null) {
      return created(group);
    } else if (first.move().to() == null) {
      return removed(group);
    }
    if (first.cause() == null
        && first.from().holder() == null
        && first.to().holder() == null
        && first.isIn(first.from(), Zone.DECK)
        && first.move().reason() != Event.Reason.SHUFFLE
        && first.move().reason() != Event.Reason.PLAY) {
      return dealt(group);
    }
    return switch (first.move().reason()) {
      case DRAW -> drawn(group);
      case PLAY -> played(first, "");
      case SHUFFLE -> shuffled(group);
      case DISCARD -> discarded(group);
      default -> moved(group);
    };
  }

  private Clause drawn(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Place from = first.from();
    PlayerId player = first.to().holder();
    if (player == null
        || group.stream().anyMatch(seen -> !Phrases.sameCollection(seen.to(), first.to()))) {
      return dealt(group);
    }
    boolean usual = from.pile().is(Zone.DECK) && (from.holder() == player || from.holder() == null);
    return Clause.by(
        player,
        "draw",
        (players.reports() ? cards(group) : Phrases.count(group.size(), "card"))
            + (usual ? "" : " from " + players.collection(from, player)));
  }

  /** Cards that go round several piles, or to one of the table's. */
  private Clause dealt(List<SeenEvent> group) {
    Place to = group.get(0).to();
    Map<Pile, Long> counts =
        group.stream()
            .collect(Collectors.groupingBy(seen -> seen.to().pile(), Collectors.counting()));
    if (counts.size() == 1) {
      return Clause.by(
          DEALER,
          "deal",
          (players.reports() ? cards(group) : Phrases.count(group.size(), "card"))
              + " to "
              + players.collection(to, null));
    }
    String each =
        to.holder() != null
            ? "player"
            : group.get(0).box().rule(to.pile()).group().replace('-', ' ');
    return Clause.by(
        DEALER,
        "deal",
        Set.copyOf(counts.values()).size() == 1
            ? Phrases.count(group.size() / counts.size(), "card") + " to each " + each
            : Phrases.count(group.size(), "card"));
  }

  /** A play, with the fall of a counter that has paid for it. */
  Clause playedFor(SeenEvent play, SeenEvent payment) {
    Event.ChangeValue paid = payment.change();
    int price = paid.from() - paid.to();
    return played(
        play, " for " + price + " " + ValueWords.unit(payment, payment.kind(paid.card()), price));
  }

  private Clause played(SeenEvent seen, String price) {
    Place from = seen.from();
    Place to = seen.to();
    PlayerId player = seen.mover();
    StringBuilder rest = new StringBuilder(cards(List.of(seen)));
    if (!from.pile().is(Zone.HAND)) {
      rest.append(" from ").append(players.collection(from, player));
    }
    if (Phrases.isPlaying(to) || (withCardState && seen.move().faceDown())) {
      return Clause.by(player, "play", rest + (seen.move().faceDown() ? " face down" : "") + price);
    }
    PileRule rule = seen.box().rule(to.pile());
    if ((rule.look() == PileRule.Look.ROW && !to.pile().equals(Pile.of(player, Zone.BOARD)))
        || !rule.group().equals(rule.name())) {
      rest.append(" on ").append(players.collection(to, player));
    }
    return Clause.by(player, "play", rest + gap(seen) + side(seen) + price);
  }

  private static String side(SeenEvent seen) {
    return seen.move().faceDown() ? ", face down" : "";
  }

  private Clause shuffled(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Place to = first.to();
    PlayerId holder = to.holder();
    if (holder == null) {
      return Clause.by(
          DEALER,
          "shuffle",
          group.stream().allMatch(seen -> Phrases.sameCollection(seen.from(), to))
              ? players.collection(to, null)
              : "the cards into " + players.collection(to, null));
    }
    PlayerId subject = subject(first, holder);
    String target = players.collection(to, subject);
    List<SeenEvent> added =
        group.stream().filter(seen -> !Phrases.sameCollection(seen.move().from(), to)).toList();
    if (added.isEmpty()) {
      return Clause.by(first, holder, "shuffle", target);
    }
    Place from = added.get(0).from();
    boolean wholeCollection =
        added.stream().allMatch(seen -> Phrases.sameCollection(seen.move().from(), from))
            && added.size() == added.get(0).sourceSize();
    String what = wholeCollection ? players.collection(from, subject) : cards(added);
    return Clause.by(first, holder, "shuffle", what + " into " + target);
  }

  private Clause discarded(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    if (Phrases.isPlaying(first.from())) {
      return Clause.said(
          cards(group)
              + (group.size() == 1 ? " goes to " : " go to ")
              + players.collection(first.to(), null));
    } else if (withCardState
        && first.isIn(first.from(), Zone.BOARD)
        && (first.cause() == null || first.move().card().equals(first.cause()))) {
      // Nobody chooses to lose a card to the rules.
      return Clause.said(
          group.size() == 1
              ? words.owned(first.move().card(), first.from(), players) + " is discarded"
              : players.whose(first.from().holder(), null) + " " + cards(group) + " are discarded");
    }
    PlayerId holder = first.mover();
    String from = players.collection(first.from(), subject(first, holder));
    return Clause.by(
        first,
        holder,
        "discard",
        cards(group)
            + (!first.box().isBasic() && first.from().pile().equals(Pile.of(holder, Zone.HAND))
                ? ""
                : " from " + from));
  }

  private Clause moved(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Place from = first.from();
    Place to = first.to();
    PlayerId mover = first.mover();
    PlayerId subject = subject(first, mover);
    if (from.equals(to) && words.table().card(from).faceDown() != first.move().faceDown()) {
      if (withCardState && Phrases.isHidden(Objects.toString(first.cause(), ""))) {
        return Clause.by(
            mover, "turn", cards(group) + (first.move().faceDown() ? " face down" : " face up"));
      }
      return Clause.by(
          first,
          mover,
          "turn",
          cards(group)
              + " "
              + within(from, subject)
              + (first.move().faceDown() ? " face down" : " face up"));
    } else if (to.holder() != null
        && to.holder() != from.holder()
        && !first.box().isBasic()
        && !first.isIn(to, Zone.BOARD)
        && first.cause() == null) {
      return taken(group, to.holder());
    } else if (Phrases.sameCollection(from, to)) {
      String where =
          Phrases.isRow(first.box(), to)
              ? within(from, subject) + " to slot " + (to.index() + 1)
              : deckEnd(group).isEmpty()
                  ? "within " + players.collection(from, subject)
                  : "to " + target(group, subject);
      return Clause.by(first, mover, "move", cards(group) + " " + where);
    }
    if (Phrases.isPlaying(from) && first.move().card().equals(first.cause())) {
      return Clause.said(cards(group) + " goes to " + target(group, null) + side(first));
    }
    String what = cards(group) + " from " + players.collection(from, subject);
    return to.pile().is(Zone.HAND)
        ? Clause.by(first, mover, "take", what + " into " + players.again(to, from))
        : Clause.by(
            first,
            mover,
            "move",
            what
                + " to "
                + target(group, subject)
                + (group.size() == 1 ? gap(first) : "")
                + side(first));
  }

  /** Cards that the turn's own rules give to a player. */
  private Clause taken(List<SeenEvent> group, PlayerId taker) {
    SeenEvent first = group.get(0);
    String source = players.collection(first.from(), taker);
    boolean whole =
        first.from().holder() == null && group.size() > 1 && group.size() == first.sourceSize();
    return Clause.by(taker, "take", whole ? source : cards(group) + " from " + source);
  }

  private Clause created(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    PlayerId holder = first.mover();
    PlayerId subject = subject(first, holder);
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
    PlayerId holder = first.mover();
    if (role(first) != CardKind.Role.CARD) {
      return Clause.by(holder, "lose", markers(group));
    }
    String where = within(first.from(), subject(first, holder));
    return Clause.by(first, holder, "remove", cards(group) + " " + where + " from the game");
  }

  private String target(List<SeenEvent> group, @Nullable PlayerId subject) {
    return deckEnd(group) + players.collection(group.get(0).to(), subject);
  }

  /** Such as "the top of ", if all of the cards end up together at one end of a deck. */
  private static String deckEnd(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    if (!first.isIn(first.to(), Zone.DECK)) {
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
    if (!Phrases.isRow(seen.box(), to) || role(seen) != CardKind.Role.CARD) {
      return "";
    } else if (!words.isOpen(to)) {
      return " in slot " + (to.index() + 1);
    }
    RowWords row = words.row(to.pile());
    if (Phrases.sameCollection(seen.move().from(), to)) {
      row = row.without(seen.from().index());
    }
    return row.hasGap(to.index()) ? " " + row.gap(to.index()) : "";
  }

  private String within(Place place, @Nullable PlayerId subject) {
    return (Phrases.isRow(words.table().components(), place) ? "on " : "in ")
        + players.collection(place, subject);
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

  static CardKind.Role role(SeenEvent seen) {
    return seen.kind(seen.move().card()).role();
  }

  private static @Nullable PlayerId subject(SeenEvent seen, PlayerId unlessCaused) {
    return seen.cause() == null ? unlessCaused : null;
  }
}
