package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.internal.words.CounterName;
import quint.effects.internal.words.English;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.StepContext;

/** Checks and compiles expressions in a scope. Each public method asks for one type. */
public final class Expressions {
  private static final int MAX_FILTER_DEPTH = 3;

  private final Scope scope;
  private final int filterDepth;
  private final Subject subject;
  private final Subject outerSubject;
  private final boolean hasSet;

  /** What a filter looks at. */
  enum Subject {
    NONE,
    CARD,
    PLAYER
  }

  public Expressions(Scope scope) {
    this(scope, 0, Subject.NONE, Subject.NONE, false);
  }

  private Expressions(
      Scope scope, int filterDepth, Subject subject, Subject outerSubject, boolean hasSet) {
    this.scope = scope;
    this.filterDepth = filterDepth;
    this.subject = subject;
    this.outerSubject = outerSubject;
    this.hasSet = hasSet;
  }

  /** For an expression that is evaluated for each of some cards in turn. */
  public Expressions forEachCard() {
    return new Expressions(scope, filterDepth + 1, Subject.CARD, subject, hasSet);
  }

  /** For one that is evaluated for each of some players. */
  public Expressions forEachPlayer() {
    return about(Subject.PLAYER);
  }

  /** For one in which "set" has a meaning. */
  public Expressions aboutASet() {
    return new Expressions(scope, filterDepth, subject, outerSubject, true);
  }

  Expressions about(Subject one) {
    return new Expressions(scope, filterDepth, one, one == Subject.NONE ? one : subject, hasSet);
  }

  /** One player or several. */
  public PlayerRef players(Node node) {
    return players(parse(node));
  }

  public PlayerRef player(Node node) {
    return asPlayer(players(node), node.spot());
  }

  PlayerRef players(Syntax syntax) {
    Term term = new Targets(this).asPlayer(term(syntax));
    if (term instanceof PlayerRef players) {
      return players;
    }
    throw mismatch("a player", term, syntax.spot());
  }

  public static PlayerRef asPlayer(PlayerRef players, SourcePosition spot) {
    if (players.isSeveral()) {
      throw spot.error(
          "one player is needed here, but this can be several. Say which, as with \"left\" or \"next\", or choose one first.");
    }
    return players;
  }

  public Term term(Node node) {
    return term(parse(node));
  }

  public Term.Num number(Node node) {
    return number(parse(node));
  }

  public Term.Truth truth(Node node) {
    return truth(parse(node));
  }

  public Term.One one(Node node) {
    return one(parse(node));
  }

  public Term.Many many(Node node) {
    return many(parse(node));
  }

  /** A kind of card, named outright or by a card of that kind. */
  public Term.One kind(Node node) {
    return scope.peek(node.name()).isPresent()
        ? one(node)
        : scope.symbols().kind(node.name()).orElseGet(() -> one(node));
  }

  /** A collection of one player or of both. */
  public PileRef area(Node node) {
    Term term = term(node);
    if (term instanceof Term.Many many && many.cards() instanceof PileRef area) {
      return area;
    }
    if (term instanceof Term.Many many && many.cards() instanceof Supply) {
      throw node.error(
          "the supply is not a collection. A card leaves it by \"move-card\", which a trigger hears as \"card-gained\", and goes back by \"remove\".");
    }
    throw mismatch("a collection such as my.hand", term, node.spot());
  }

  /** A collection that cards can be put in. */
  public PileRef destination(Node node) {
    PileRef area = area(node);
    if (area.parts() > 1) {
      throw node.error(
          "say which of these piles: one by its number, or that of a \"choose-pile\" before this step");
    } else if (area.isSeveral()) {
      throw node.error(
          "say whose collection this is: "
              + (scope.symbols().plan().seats().alwaysTwo()
                  ? "my, their or owner"
                  : "that of one player, such as my, left or owner"));
    } else if (area.part() == PileId.MARKERS) {
      throw node.error("markers go on a board: write board instead");
    }
    return area;
  }

  /** Those of some cards that pass a filter. */
  public Term.Many filtered(Term.Many cards, Node filter) {
    return filtered(cards, parse(filter));
  }

  /** Those of some players who pass a filter. */
  public PlayerRef filtered(PlayerRef players, Node filter) {
    return filtered(players, parse(filter));
  }

  PlayerRef filtered(PlayerRef players, Syntax filter) {
    Term.Truth test = looking(Subject.PLAYER, filter.spot()).truth(filter);
    return PlayerRef.several(
        game ->
            Arrays.stream(PlayerRef.inOrder(game, players.bits(game)))
                .filter(player -> test.condition().holdsOf(game, player))
                .map(player -> 1 << player)
                .sum(),
        players.name() + " for whom " + test.words().sentence().replace("that player's", "their"));
  }

  /** A term as one card or several, or an error at the spot. */
  public static Term.Many asMany(Term term, SourcePosition spot) {
    if (term instanceof Term.One one) {
      return new Term.Many(
          one.card(),
          one.nature() == Term.Nature.PLAYER
              ? NounPhrase.ofPlayers(one.text())
              : NounPhrase.named(
                  one.nature() == Term.Nature.KIND ? English.a(one.text()) : one.text()));
    } else if (term instanceof Term.Many many) {
      return many;
    } else if (term instanceof Term.Sets sets) {
      return new Term.Many(sets.sets().cards(), NounPhrase.named("the " + sets.text()));
    } else if (term instanceof Term.Num number && number.constant() != null) {
      throw spot.error(
          "say which cards, not how many: \"random 2 of my.hand\", \"top 2 of my.deck\", or those of a \"choose-cards\" before this step");
    }
    throw mismatch("a card or some cards, such as my.hand,", term, spot);
  }

  public static Term.One asOne(Term term, SourcePosition spot) {
    if (term instanceof Term.One one) {
      return one;
    } else if (term instanceof Term.Many) {
      throw spot.error(
          "one card is needed here, but this can be several. Choose one first, or write \"first of\" before it.");
    }
    throw mismatch("a card", term, spot);
  }

  public Scope scope() {
    return scope;
  }

  boolean inFilter() {
    return subject == Subject.CARD;
  }

  boolean isLookingAt(Subject what) {
    return subject == what;
  }

  boolean hasSet() {
    return hasSet;
  }

  /** The card of the nearest filter over cards, if there is one. */
  Term.@Nullable One card() {
    return subject == Subject.CARD
        ? CardProperties.SUBJECT
        : outerSubject == Subject.CARD ? CardProperties.OUTER : null;
  }

  @Nullable PlayerRef player() {
    return subject == Subject.PLAYER
        ? PlayerRef.one(StepContext::subject, "that player")
        : outerSubject == Subject.PLAYER
            ? PlayerRef.one(StepContext::outerSubject, "that player")
            : null;
  }

  Term outer(SourcePosition spot) {
    if (outerSubject == Subject.NONE) {
      throw spot.error("\"outer\" has a meaning only in a filter inside another filter");
    }
    return outerSubject == Subject.CARD
        ? CardProperties.OUTER
        : PlayerRef.one(StepContext::outerSubject, "the first player");
  }

  Term term(Syntax syntax) {
    if (syntax instanceof Syntax.Literal literal) {
      return Term.Num.of(literal.value());
    } else if (syntax instanceof Syntax.Name name) {
      return new NameResolver(this).name(name);
    } else if (syntax instanceof Syntax.Member member) {
      return new NameResolver(this).member(member);
    } else if (syntax instanceof Syntax.Call call) {
      return new Functions(this).call(call);
    } else if (syntax instanceof Syntax.Of of) {
      return new Functions(this).of(of);
    } else if (syntax instanceof Syntax.Either either) {
      scope.symbols().plan().requireFormat2(either.spot(), "\"if\" inside an expression");
      Term.Truth test = truth(either.test());
      Term yes = term(either.yes());
      Term no = term(either.no());
      Targets targets = new Targets(this);
      return Stream.of(yes, no)
              .anyMatch(term -> term instanceof Term.One one && one.nature() != Term.Nature.COUNTER)
          ? Terms.either(
              test,
              targets.asCards(yes, either.spot()),
              targets.asCards(no, either.spot()),
              either.spot())
          : Terms.either(test, yes, no, either.spot());
    } else if (syntax instanceof Syntax.Prefix prefix) {
      return new Operators(this).prefix(prefix);
    }
    return new Operators(this).infix((Syntax.Infix) syntax);
  }

  Term.Num number(Syntax syntax) {
    return asNumber(term(syntax), syntax.spot());
  }

  public static Term.Num asNumber(Term term, SourcePosition spot) {
    if (term instanceof Term.Num number) {
      return number;
    } else if (term instanceof Term.One one && one.nature() == Term.Nature.COUNTER) {
      OneCard counter = one.card();
      return new Term.Num(
          game -> CardRefs.value(game, counter.card(game)),
          one.text(),
          null,
          null,
          null,
          CounterName.toldAs(one.text()).orElse(null),
          null);
    } else if (term instanceof Term.One || term instanceof Term.Many) {
      throw spot.error(
          "a number is needed here, but this is "
              + term.sort()
              + (term instanceof Term.One
                  ? ". Add .value for its value."
                  : ". Use count(...) or sum(...)."));
    }
    throw mismatch("a number", term, spot);
  }

  Term.Truth truth(Syntax syntax) {
    int variations = scope.variations();
    int rolls = scope.rolls();
    Term term = term(syntax);
    if (term instanceof Term.Truth truth) {
      Condition test = truth.condition();
      // Rolls must come in the cards' order, so a condition that rolls takes one card at a time.
      return !inFilter()
          ? truth
          : new Term.Truth(
              variations == scope.variations()
                  ? test.steady()
                  : rolls == scope.rolls() ? test : game -> test.holds(game),
              truth.words());
    }
    scope.noteVaries(false);
    if (inFilter()
        && (term instanceof Term.Tag
            || (term instanceof Term.One one && one.nature() == Term.Nature.KIND))) {
      return CardProperties.is(CardProperties.SUBJECT, term, syntax.spot(), scope);
    } else if (inFilter() && CardProperties.isValue(term, scope)) {
      return CardProperties.has(CardProperties.SUBJECT, (Term.Num) term, scope);
    } else if (term instanceof Term.Num || term instanceof Term.Many) {
      throw syntax
          .spot()
          .error(
              "a condition is needed here, but this is "
                  + term.sort()
                  + (term instanceof Term.Num
                      ? ". Compare it, as in \"... > 0\"."
                      : ". Use exists(...)."));
    }
    throw mismatch("a condition", term, syntax.spot());
  }

  Term.One one(Syntax syntax) {
    return asOne(target(syntax), syntax.spot());
  }

  Term.Many many(Syntax syntax) {
    return asMany(target(syntax), syntax.spot());
  }

  /** A term in which players stand as cards. */
  Term target(Syntax syntax) {
    return new Targets(this).asCards(term(syntax), syntax.spot());
  }

  /** Cards that a step can do without: it runs even if the choice behind them found nothing. */
  Term.Many manyOrNone(Syntax syntax) {
    return asMany(orNone(syntax), syntax.spot());
  }

  Term orNone(Syntax syntax) {
    int needs = scope.needs();
    Term term = term(syntax);
    scope.setNeeds(needs);
    return term;
  }

  Term.Many filtered(Term.Many cards, Syntax filter) {
    Term.Truth test = looking(Subject.CARD, filter.spot()).truth(filter);
    Targets targets = new Targets(this);
    // A filter speaks of cards, so players among them stay.
    Condition kept =
        cards.noun().hasPlayers()
            ? test.condition().or(game -> targets.isPlayer(game, game.subject()))
            : test.condition();
    return new Term.Many(Selections.filter(cards.cards(), kept), cards.noun().where(test.words()));
  }

  /** Each level multiplies the work by the number of cards, so few are allowed. */
  Expressions looking(Subject what, SourcePosition spot) {
    if (filterDepth == MAX_FILTER_DEPTH) {
      throw spot.error(
          "filters can be nested "
              + MAX_FILTER_DEPTH
              + " deep at most. Name a part with \"let\" first.");
    }
    return new Expressions(scope, filterDepth + 1, what, subject, hasSet);
  }

  static BadInput mismatch(String wanted, Term found, SourcePosition spot) {
    if (found instanceof Term.Text text) {
      return text.asExpression();
    }
    return found instanceof Term.Unknown
        ? new BadInput(List.of())
        : spot.error(wanted + " is needed here, but this is " + found.sort());
  }

  static Syntax parse(Node node) {
    boolean quoted = node instanceof Node.Scalar scalar && scalar.quoted();
    return Parser.parse(node.text(), node.spot().plus(quoted ? 1 : 0));
  }
}
