package quint.engine.text;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.CounterRule;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.internal.CardStateText;
import quint.engine.internal.program.Grammar;

/** Words for values that change. */
final class ValueWords {
  private final PlayerWords players;
  private final TableWords words;

  ValueWords(PlayerWords players, TableWords words) {
    this.words = words;
    this.players = players;
  }

  /** Whether one ability moves two cards' values the same way. */
  static boolean belongTogether(SeenEvent first, SeenEvent next) {
    return first.event() instanceof Event.ChangeValue one
        && next.event() instanceof Event.ChangeValue other
        && other.number() == null
        && Objects.equals(one.cause(), other.cause())
        && verb(one).equals(verb(other))
        && !first.kind(one.card()).isMarker()
        && !first.kind(other.card()).isMarker();
  }

  Clause tell(List<SeenEvent> group) {
    SeenEvent first = group.get(0);
    Event.ChangeValue change = (Event.ChangeValue) first.event();
    PlayerId holder = Objects.requireNonNullElse(change.at().holder(), first.active());
    CardKind kind = first.kind(change.card());
    if (kind.isMarker()) {
      return isTally(first, change, kind)
          ? tally(first, change, kind, holder)
          : setting(first, change, kind);
    }
    PlayerId subject = first.cause() == null ? holder : null;
    List<String> parts = group.stream().map(seen -> part(seen, subject)).toList();
    return Clause.by(first, holder, verb(change), Grammar.list(parts));
  }

  /** Whether a counter reads as something that a player gains, as points do and a bid doesn't. */
  private static boolean isTally(SeenEvent seen, Event.ChangeValue change, CardKind counter) {
    CounterRule rule = seen.box().counter(counter.id());
    return seen.box().isBasic()
        || (rule.type() == CounterRule.Type.NUMBER
            && !rule.ofTeam()
            && change.at().holder() != null
            && (counter.name().endsWith("s") || CardStateText.isUsedBy(seen.box())));
  }

  private Clause setting(SeenEvent seen, Event.ChangeValue change, CardKind counter) {
    CounterRule rule = seen.box().counter(counter.id());
    PlayerId holder = change.at().holder();
    String whose =
        holder == null
            ? ""
            : rule.ofTeam() ? players.team(holder) + ": " : players.whose(holder, null) + " ";
    String name = holder == null ? counter.name() : counter.name().toLowerCase(Locale.ROOT);
    return Clause.said(
        whose
            + name
            + (name.endsWith("s") && rule.type() == CounterRule.Type.NUMBER
                ? " are now "
                : " is now ")
            + players.option(rule.text(change.to())));
  }

  private static Clause tally(
      SeenEvent seen, Event.ChangeValue change, CardKind counter, PlayerId holder) {
    int by = change.to() - change.from();
    if (by == 0) {
      return Clause.by(holder, "stay", "at " + change.to() + " " + counter.name());
    }
    String cause = change.cause();
    String source =
        cause == null || cause.equals(counter.id())
            ? ""
            : (by > 0 ? " from " : " to ") + Phrases.name(seen.box(), cause);
    return Clause.by(
        holder,
        by > 0 ? "gain" : "lose",
        Math.abs(by)
            + " "
            + unit(seen, counter, Math.abs(by))
            + source
            + " (now "
            + change.to()
            + ")");
  }

  static String unit(SeenEvent seen, CardKind counter, int amount) {
    String name = counter.name().toLowerCase(Locale.ROOT);
    return seen.box().isBasic() ? counter.name() : amount == 1 ? Grammar.singular(name) : name;
  }

  private String part(SeenEvent seen, @Nullable PlayerId subject) {
    Event.ChangeValue change = (Event.ChangeValue) seen.event();
    Place at = change.at();
    if (Phrases.isHidden(change.card())) {
      return "a card in " + players.collection(at, subject);
    }
    String card = words.bareCardAt(change.card(), at);
    return players.whose(at.holder(), subject)
        + " "
        + card
        + (change.from() == change.to() ? " at " : " from " + change.from() + " to ")
        + change.to();
  }

  private static String verb(Event.ChangeValue change) {
    if (Phrases.isHidden(change.card())) {
      return "change";
    }
    return change.to() == change.from() ? "leave" : change.to() > change.from() ? "raise" : "lower";
  }
}
