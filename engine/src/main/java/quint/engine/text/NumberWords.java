package quint.engine.text;

import java.util.List;
import java.util.Objects;
import quint.engine.CardNumber;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.internal.CardStateText;
import quint.engine.internal.program.Grammar;

/** Words for changes to the counters, states, keywords, constants and links of cards. */
final class NumberWords {
  private final PlayerWords players;
  private final TableWords words;

  NumberWords(PlayerWords players, TableWords words) {
    this.players = players;
    this.words = words;
  }

  /** Whether one sentence can tell both: two gains of one card, or one change to two cards. */
  static boolean belongTogether(List<SeenEvent> group, SeenEvent next) {
    Event.ChangeValue first = group.get(0).change();
    Event.ChangeValue last = group.get(group.size() - 1).change();
    if (!(next.event() instanceof Event.ChangeValue other)
        || other.number() == null
        || first.other() != null
        || other.other() != null
        || !Objects.equals(first.cause(), other.cause())) {
      return false;
    }
    boolean sameNumber = Objects.equals(first.number(), other.number());
    return other.at().equals(first.at())
        ? last.at().equals(first.at())
            && !sameNumber
            && !isState(group.get(0))
            && !isState(next)
            && by(first) > 0 == by(other) > 0
        : sameNumber
            && by(first) == by(other)
            && Objects.equals(last.number(), first.number())
            && !other.at().equals(last.at());
  }

  Clause tell(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Event.ChangeValue change = first.change();
    Place other = change.other();
    if (other != null) {
      return link(change, words.owned(first.otherCard(), other, players));
    }
    List<String> cards = group.stream().map(seen -> card(seen.change())).distinct().toList();
    boolean one = group.stream().allMatch(seen -> seen.change().at().equals(change.at()));
    String subject = Grammar.list(cards);
    String cause = change.cause();
    String source = cause == null || cause.equals(change.card()) ? "" : words.name(cause);
    CardNumber number = number(first);
    if (number.id().equals(CardNumber.EXHAUSTED) && cause != null && change.to() > 0) {
      return Clause.by(words.name(cause), "exhaust", subject);
    } else if (isState(first)) {
      return Clause.said(
          subject
              + (one ? " is " : " are ")
              + (change.to() > 0 ? "now " : "no longer ")
              + CardStateText.name(number)
              + (source.isEmpty() ? "" : " because of " + source));
    }
    List<String> amounts = group.stream().map(NumberWords::amount).distinct().toList();
    // A constant or a keyword may have bonuses, which an event does not show.
    String now =
        group.size() == 1 && number.role() == CardNumber.Role.COUNTER && change.from() != 0
            ? " (now " + change.to() + ")"
            : "";
    return Clause.said(
        subject
            + (by(change) > 0 ? " gain" : " lose")
            + (one ? "s " : " ")
            + Grammar.list(amounts)
            + (source.isEmpty() ? "" : (by(change) > 0 ? " from " : " to ") + source)
            + now);
  }

  private Clause link(Event.ChangeValue change, String other) {
    boolean made = change.to() > 0;
    return Clause.said(
        card(change)
            + (Event.ChangeValue.ATTACHED.equals(change.number())
                ? made ? " is attached to " : " comes off "
                : made ? " remembers " : " forgets ")
            + other);
  }

  private String card(Event.ChangeValue change) {
    return words.owned(change.card(), change.at(), players);
  }

  private static String amount(SeenEvent seen) {
    CardNumber number = number(seen);
    int by = Math.abs(by(seen.change()));
    String name = CardStateText.name(number);
    if (number.role() == CardNumber.Role.KEYWORD) {
      return number.isYesOrNo() ? name : name + " " + by;
    }
    return by + " " + (by == 1 ? Grammar.singular(name) : name);
  }

  private static CardNumber number(SeenEvent seen) {
    return seen.number().orElseThrow();
  }

  static boolean isState(SeenEvent seen) {
    return seen.number()
        .filter(number -> number.isYesOrNo() && number.role() == CardNumber.Role.COUNTER)
        .isPresent();
  }

  private static int by(Event.ChangeValue change) {
    return change.to() - change.from();
  }
}
