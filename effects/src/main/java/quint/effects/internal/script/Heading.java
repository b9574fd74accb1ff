package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Constant;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.engine.internal.program.Trigger;
import quint.engine.internal.program.TriggerTime;

/**
 * What a trigger or a response waits for.
 *
 * @param verb one of the pack's. It is heard at the times at which the use of an ability is
 * @param number for a change, the card's number that it is about; null for the value
 */
public record Heading(
    TriggerType type, boolean before, @Nullable Verb verb, @Nullable Constant number) {
  private static final List<String> OF_FORMAT_1 =
      Stream.of(TriggerType.values())
          .filter(type -> type != TriggerType.ABILITY_USED)
          .map(TriggerType::word)
          .toList();

  static final Setting WHEN =
      Setting.optional(
              "when",
              Setting.Type.NAME,
              "What it runs after, which in format 2 can be a verb of the pack's. A card is played once its ability has run, and gained when it is created or comes from the supply.")
          .withWords(Stream.of(TriggerType.values()).map(TriggerType::word).toList());

  static final Setting BEFORE =
      Setting.optional("before", Setting.Type.NAME, "Instead, what it runs before, and can cancel.")
          .withWords(
              Stream.of(TriggerType.values())
                  .filter(type -> type.before != null)
                  .map(TriggerType::word)
                  .toList());

  static final Setting OF =
      Setting.optional(
              "of",
              Setting.Type.NAME,
              "With value-changes, a card's counter, constant or keyword to wait for instead of its value.")
          .inFormat2();

  /** A point at which the engine runs triggers: see {@link Trigger}. */
  public record Moment(TriggerTime time, int what) {}

  static Heading read(Fields fields, ScriptReader scripts, SymbolTable symbols) {
    boolean before = fields.get("before").isPresent();
    if (before && fields.has("when")) {
      throw fields.spot().error("a trigger has either \"when\" or \"before\"");
    }
    Setting key = before ? BEFORE : WHEN;
    Map<String, Verb> verbs = scripts.sequences().verbs();
    List<String> words = new ArrayList<>(key.words());
    words.removeIf(word -> symbols.plan().format() < 2 && !OF_FORMAT_1.contains(word));
    words.addAll(verbs.keySet());
    String word = key.withWords(words).word(fields.require(key.name()));
    int builtIn = key.words().contains(word) ? WHEN.words().indexOf(word) : -1;
    TriggerType type = builtIn < 0 ? TriggerType.ABILITY_USED : TriggerType.values()[builtIn];
    Constant number =
        fields
            .get("of")
            .map(
                node -> {
                  if (type != TriggerType.VALUE_CHANGES) {
                    throw node.error("\"of\" is for triggers on value-changes");
                  }
                  return symbols
                      .constant(node.name())
                      .filter(constant -> constant.number().isPresent())
                      .orElseThrow(
                          () ->
                              node.error(
                                  Names.unknown(
                                      "counter of a card",
                                      node.text(),
                                      symbols.plan().cardNumbers().keySet())));
                })
            .orElse(null);
    Heading heading = new Heading(type, before, builtIn < 0 ? verbs.get(word) : null, number);
    scripts.awaited().add(heading.moment().time());
    return heading;
  }

  Moment moment() {
    return new Moment(
        before ? Objects.requireNonNull(type.before) : type.after,
        verb != null ? verb.number() : number != null ? number.index() + 1 : 0);
  }

  /** The sort of script that runs then. */
  Scope.Kind scope() {
    return before
        ? Scope.Kind.BEFORE_TRIGGER
        : type.isAboutATurn() ? Scope.Kind.TURN_TRIGGER : Scope.Kind.TRIGGER;
  }

  /** Some steps in words, with what they call the card that this is about. */
  String told(String written, boolean playsWait) {
    String steps = verb == null ? written : verb.named(written);
    if (playsWait) {
      // Once the steps have spoken of this card, "it" could be either.
      int self = steps.indexOf(Pronouns.THIS);
      boolean clear =
          (self < 0 || self > steps.lastIndexOf(Pronouns.IT))
              && !Pronouns.isAmbiguous(steps, Pronouns.IT);
      steps =
          steps.replace(Pronouns.IT, clear ? "it" : verb == null ? type.card() : verb.subject());
    }
    boolean mistakable =
        steps.contains(Pronouns.THIS) || Pronouns.isAmbiguous(steps, Triggers.PREVENT);
    String cancel =
        playsWait
            ? "cancel " + (mistakable ? Pronouns.EVENT_CARD : "it")
            : "cancel " + (mistakable ? Pronouns.EVENT_CARD + "'s" : "its") + " ability";
    return Pronouns.settle(
        type == TriggerType.CARD_PLAYED ? steps.replace(Triggers.PREVENT, cancel) : steps,
        Pronouns.EVENT_CARD,
        Pronouns.THAT,
        verb == null ? type.card() : verb.subject());
  }
}
