package quint.effects.internal.script;

import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Targets;
import quint.effects.internal.expression.Template;
import quint.effects.internal.expression.Term;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.PlayerId;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/**
 * What the log says of one use of a verb. Whoever may respond must know what is coming, so a verb
 * without numbers is told before its triggers. One with numbers is told after them, as they left
 * it.
 */
final class VerbLines {
  private final Verb verb;
  private final Targets targets;
  private final Template line;
  private final Template coming;
  private final Playing playing;
  private final boolean numbered;

  private VerbLines(Verb verb, Node written, Scope scope, SourcePosition spot, Playing playing) {
    this.verb = verb;
    this.playing = playing;
    numbered = verb.arguments().stream().anyMatch(argument -> !argument.isCard());
    Scope inner = scope.nested();
    Expressions expressions = new Expressions(inner);
    targets = new Targets(expressions);
    inner.bind(
        Verb.SOURCE,
        new Scope.Binding(
            new Term.Text(
                this::doer, spot.error("in a verb's line for the log, {source} stands alone")),
            0));
    line = Template.read(written, expressions, true);
    Node text = verb.text();
    coming =
        text == null || verb.log() != null
            ? game -> doer(game) + " is about to " + verb.doneTo("something")
            : Template.read(
                sentence("is about to " + English.small(text.text().strip()), text),
                expressions,
                true);
  }

  /** Null for a verb that has no line. */
  static @Nullable VerbLines of(Verb verb, Scope scope, SourcePosition spot, Playing playing) {
    Node log = verb.log();
    Node text = verb.text();
    Node written =
        log != null
            ? log
            : text == null ? null : sentence(English.thirdPerson(text.text().strip()), text);
    return written == null || written.name().matches("no|false")
        ? null
        : new VerbLines(verb, written, scope, spot, playing);
  }

  private static Node sentence(String deed, Node text) {
    return new Node.Scalar("{source} " + deed.replaceFirst("\\.$", ""), true, text.spot());
  }

  /** The source, or "my" player unless everybody knows that card. */
  private String doer(StepContext game) {
    return game.self() >= 0 && CardRefs.isPublic(game, game.self())
        ? Template.name(game, game.self(), targets, true)
        : PlayerId.of(game.me()).title();
  }

  void beforeTriggers(StepContext game) {
    if (!numbered) {
      CardOperations.say(game, line);
    } else if (game.isRecorded()
        && playing
            .chances()
            .containsKey(new Heading.Moment(TriggerTime.BEFORE_VERB, verb.number()))) {
      CardOperations.say(game, coming);
    }
  }

  /** {@code redirected} if it is now done to another card than at first. */
  void goesAhead(StepContext game, boolean redirected) {
    if (numbered || redirected) {
      CardOperations.say(game, numbered ? line : same -> line.text(game) + " instead");
    }
  }

  /** For a use that has been cancelled, or brought down to nothing. */
  void fails(StepContext game, int card) {
    CardOperations.say(
        game,
        same ->
            doer(game)
                + " does not "
                + verb.doneTo(card < 0 ? "anything" : Template.name(game, card, targets, true)));
  }
}
