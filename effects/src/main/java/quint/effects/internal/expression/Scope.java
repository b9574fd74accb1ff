package quint.effects.internal.expression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;

/** The names that a step can see. A nested list of steps has a scope of its own. */
public final class Scope {
  /** Where a script runs from, which decides what it may use. */
  public enum Kind {
    /** Set-up or the turn. */
    GAME,
    /** A card's ability. */
    CARD,
    /** A trigger on a turn's start or end. */
    TURN_TRIGGER,
    /** A trigger after something has happened to a card. */
    TRIGGER,
    /** A trigger that can cancel what is about to happen to a card. */
    BEFORE_TRIGGER,
    /** A rule that is always checked. */
    RULE,
    /** A goal or a distance. */
    MEASURE,
    /** A bonus, which sees constants as they are printed. */
    BONUS
  }

  /**
   * A named result.
   *
   * @param needs the bits of the choices that it comes from
   */
  public record Binding(Term term, int needs) {}

  /** The first locals of a turn say who and which phase is next. */
  private static final int TURN_LOCALS = 2;

  private static final int LEFT_BY_SECRETS = 5;

  /** What all the scopes of one ability share. */
  private static final class Frame {
    int locals;
    int needs;
    int reads;
    boolean secret;
    int cardReads;
    int rolls;
    final Map<String, Variables.Argument> arguments = new LinkedHashMap<>();
    final Set<String> everNamed = new HashSet<>();
  }

  private final SymbolTable symbols;
  private final Kind kind;
  private final @Nullable String card;
  private final Frame frame;
  private final @Nullable Scope outer;
  private final Map<String, Binding> names = new LinkedHashMap<>();
  private int choices;

  private Scope(
      SymbolTable symbols, Kind kind, @Nullable String card, Frame frame, @Nullable Scope outer) {
    this.symbols = symbols;
    this.kind = kind;
    this.card = card;
    this.frame = frame;
    this.outer = outer;
  }

  /** The scope of a new frame, for the card with this id or for the game's own rules. */
  public static Scope open(SymbolTable symbols, Kind kind, @Nullable String card) {
    Scope scope = new Scope(symbols, kind, card, new Frame(), null);
    scope.frame.locals =
        kind == Kind.TURN_TRIGGER || scope.hasEvent()
            ? Trigger.LOCALS
            : kind == Kind.GAME ? TURN_LOCALS : 0;
    return scope;
  }

  /** A scope that sees this one's names, and whose own names end with it. */
  public Scope nested() {
    Scope nested = new Scope(symbols, kind, card, frame, this);
    nested.choices = choices;
    return nested;
  }

  /** Has this scope's choices use other bits than those of an earlier one, which still matter. */
  public Scope after(Scope earlier) {
    choices = earlier.choices;
    return this;
  }

  /** Has this scope use only the last few bits, which secret choices leave free. */
  public Scope afterSecretChoices() {
    choices = StepContext.MAX_CHOICES - LEFT_BY_SECRETS;
    return this;
  }

  /** A scope for a named sequence: it is in the same frame, but sees only "it". */
  public Scope apart() {
    Scope apart = new Scope(symbols, kind, card, frame, null);
    apart.choices = choices;
    peek(Vocabulary.IT).ifPresent(it -> apart.bind(Vocabulary.IT, it));
    return apart;
  }

  public SymbolTable symbols() {
    return symbols;
  }

  public Kind kind() {
    return kind;
  }

  /** The id of the card whose script this is. */
  public Optional<String> card() {
    return Optional.ofNullable(card);
  }

  boolean hasEvent() {
    return kind == Kind.TRIGGER || kind == Kind.BEFORE_TRIGGER;
  }

  /** A card that the script knows from its start, which in a trigger is an {@link EventCard}. */
  public OneCard sinceEvent(OneCard card) {
    return kind == Kind.TURN_TRIGGER || hasEvent() ? new EventCard(card, symbols) : card;
  }

  /** Whether this is worked out from a table alone, at any time: it has no chance and no past. */
  boolean seesOnlyTheTable() {
    return kind == Kind.MEASURE || kind == Kind.BONUS;
  }

  /** While it is set, expressions may not use chance. */
  public void setSecret(boolean secret) {
    frame.secret = secret;
  }

  boolean isSecret() {
    return frame.secret;
  }

  /**
   * Notes that an expression reads what a filter looks at, or if {@code byChance} that it rolls.
   */
  void noteVaries(boolean byChance) {
    frame.cardReads++;
    frame.rolls += byChance ? 1 : 0;
  }

  /**
   * How often that has been noted. An expression that adds nothing to it is the same for all of a
   * filter's cards.
   */
  int variations() {
    return frame.cardReads;
  }

  int rolls() {
    return frame.rolls;
  }

  public int newLocal() {
    return frame.locals++;
  }

  /** Keeps so many first locals free. */
  public void reserve(int locals) {
    frame.locals = Math.max(frame.locals, locals);
  }

  /** By name, the arguments of the verb that this script is a trigger for. */
  public Map<String, Variables.Argument> arguments() {
    return frame.arguments;
  }

  public int locals() {
    return frame.locals;
  }

  /** A bit for a choice that may find nothing to choose. */
  public int newChoice(SourcePosition spot) {
    if (frame.secret && choices >= StepContext.MAX_CHOICES - LEFT_BY_SECRETS) {
      throw spot.error(
          "the players can make at most 24 secret choices between them. Split this \"together\" in two.");
    } else if (choices == StepContext.MAX_CHOICES) {
      throw spot.error(
          "one list of steps can make at most "
              + StepContext.MAX_CHOICES
              + " choices. Move some into a sequence, or use \"repeat\".");
    }
    return 1 << choices++;
  }

  public void bind(String name, Binding binding) {
    names.put(name, binding);
    frame.everNamed.add(name);
  }

  /** Whether any list of this script has given the name so far, even one that is out of sight. */
  boolean wasEverNamed(String name) {
    return frame.everNamed.contains(name);
  }

  /** Looks a name up without depending on it. */
  public Optional<Binding> peek(String name) {
    Binding binding = names.get(name);
    return binding != null || outer == null ? Optional.ofNullable(binding) : outer.peek(name);
  }

  /** Looks a name up, and makes the step in hand depend on the choices behind it. */
  public Optional<Term> use(String name) {
    Optional<Binding> binding = peek(name);
    int bits = binding.map(Binding::needs).orElse(0);
    frame.needs |= bits;
    frame.reads |= bits;
    return binding.map(Binding::term);
  }

  /** The bits of the choices that the step in hand has used so far. */
  public int needs() {
    return frame.needs;
  }

  public void setNeeds(int needs) {
    frame.needs = needs;
  }

  /**
   * Like {@link #needs}, but with the choices that it can do without and those of its inner steps.
   */
  public int reads() {
    return frame.reads;
  }

  public void setReads(int reads) {
    frame.reads = reads;
  }

  List<String> names() {
    List<String> all = outer == null ? new ArrayList<>() : outer.names();
    all.addAll(names.keySet());
    return all;
  }
}
