package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Constant;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.engine.CardNumber;
import quint.engine.internal.program.Aura;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;

/**
 * What a card, or a rule, adds to the value or a number of some cards.
 *
 * @param to null for the value
 * @param parts for a bonus that a card gives itself off the boards, a bit for each part; else 0
 */
public record Bonus(@Nullable Constant to, Aura aura, int parts) {
  public static final Setting SETTING =
      Setting.optional(
              "bonus",
              Setting.Type.SECTIONS,
              "Adds to the value or a constant of some cards, or gives them keywords, for as long as this is on a board.")
          .withFields(
              List.of(
                  Setting.required(
                      "card", Setting.Type.CARDS, "Which cards, looked up afresh at every moment."),
                  WrittenStep.WHERE,
                  Setting.optional(
                      "to",
                      Setting.Type.NAME,
                      "A constant to add to, such as attack or cost, which stops at 0. Left out, the value."),
                  Setting.optional(
                      "by",
                      Setting.Type.NUMBER,
                      "How much. A bonus sees constants without any bonus, and one to a value sees values so too."),
                  Setting.optional(
                          "keywords",
                          Setting.Type.NAMES,
                          "Keywords that the cards have, besides or instead.")
                      .inFormat2(),
                  Setting.optional(
                          "while-in",
                          Setting.Type.NAMES,
                          "For a bonus to a constant of this very card, such as its cost: where it must be, instead of on a board.")
                      .withWords(Triggers.WHILE_IN.words())
                      .inFormat2()));

  record Read(List<Bonus> bonuses, String clause) {}

  static Read read(Node node, Scope scope, ScriptReader scripts) {
    SymbolTable symbols = scope.symbols();
    Fields fields = Setting.read(node, SETTING.fields(), scripts.problems());
    Setting.requireFormat(fields, SETTING.fields(), symbols.plan().format(), scripts.problems());
    WrittenStep written = new WrittenStep(scripts, scope, node.spot(), fields);
    scripts.note("bonus", fields::get, false, scope);
    written.require("card");
    Term.Many cards = written.cards();
    List<String> places = Triggers.places(fields, symbols.plan());
    int parts = places.isEmpty() ? 0 : Triggers.parts(places, symbols.plan());
    if (parts != 0
        && !(written.require("card").name().equals("this")
            && fields.get("to").filter(name -> !name.name().equals("value")).isPresent())) {
      throw fields
          .keySpot("while-in")
          .error(
              "off the boards, a card can give a bonus only to a constant of its own, as in {card: this, to: cost, by: -1}");
    }
    List<Bonus> bonuses = new ArrayList<>();
    List<String> gains = new ArrayList<>();
    if (fields.get("keywords").isEmpty() || fields.has("by") || fields.has("to")) {
      Term.Num by = written.expressions().forEachCard().number(written.require("by"));
      Constant constant =
          written
              .get("to")
              .filter(name -> !name.name().equals("value"))
              .flatMap(name -> symbols.constant(name.oneOf("constant", symbols.constants())))
              .orElse(null);
      if (constant == null) {
        symbols.plan().noteBonusToValues();
      }
      bonuses.add(of(cards, constant, by.formula(), parts));
      gains.add(
          amount(
              constant == null
                  ? symbols.valueName().replaceFirst("^value$", "")
                  : English.spaced(written.require("to").name()),
              by,
              symbols.plan().format()));
    }
    List<String> keywords =
        symbols.plan().cardNumbers().values().stream()
            .filter(number -> number.role() == CardNumber.Role.KEYWORD)
            .map(CardNumber::id)
            .toList();
    for (Node item : fields.items("keywords")) {
      NumberedName named = NumberedName.of(item, keywords);
      Constant keyword = symbols.constant(named.name().oneOf("keyword", keywords)).orElseThrow();
      CardNumber number = keyword.number().orElseThrow();
      if (named.number() != null && number.isYesOrNo()) {
        throw item.error(
            "no card has "
                + Names.quote(number.id())
                + " with a number, so a bonus can't give it one");
      }
      int amount = named.number() == null ? 1 : named.number().integer(1, number.range().max());
      bonuses.add(of(cards, keyword, game -> amount, parts));
      gains.add(0, number.isYesOrNo() ? number.name() : "+" + amount + " " + number.name());
    }
    if (written.subject() instanceof Term.One only && fields.get("where").isPresent()) {
      String holds =
          written.expressions().forEachCard().truth(fields.require("where")).words().sentence();
      return new Read(
          bonuses,
          English.words(
              only.text(),
              "has",
              English.list(gains, ""),
              "while",
              parts == 0 ? "" : "it is " + Triggers.where(places) + " and",
              holds));
    }
    boolean one = cards.cards() instanceof OneCard || cards.noun().definite() == null;
    String who = cards.noun().eachOrByName();
    return new Read(
        bonuses,
        (parts == 0 ? who : "while this card is " + Triggers.where(places) + ", it")
            + (one ? " has " : " have ")
            + English.list(gains, ""));
  }

  private static Bonus of(Term.Many cards, @Nullable Constant to, Formula by, int parts) {
    if (to != null) {
      to.noteChange(true);
    }
    return new Bonus(
        to,
        (game, card) -> {
          int outer = game.subject();
          game.setSubject(card);
          int amount = cards.cards().contains(game, card) ? by.of(game) : 0;
          game.setSubject(outer);
          return amount;
        },
        parts);
  }

  private static String amount(String of, Term.Num by, int format) {
    if (format > 1 && by.constant() == null && by.isNegative()) {
      return English.words("-X", of) + ", where X is " + by.unsignedText();
    }
    return by.counted() != null
        ? English.words("+1", of, "for", by.counted().each())
        : by.constant() == null
            ? English.words("+X", of) + ", where X is " + by.text()
            : English.words((by.constant() < 0 ? "" : "+") + by.text(), of);
  }

  /** Has a kind of card, or for none the rules, give some bonuses. Returns those to values. */
  static @Nullable Aura give(List<Bonus> bonuses, int kind) {
    Aura toValues = null;
    for (Bonus bonus : bonuses) {
      if (bonus.to() != null) {
        bonus
            .to()
            .addBonus(
                bonus.parts() == 0 ? kind : ReadOnlyTable.NONE,
                bonus.parts() == 0 ? bonus.aura() : bonus.toItself(kind));
      } else {
        toValues = toValues == null ? bonus.aura() : toValues.plus(bonus.aura());
      }
    }
    return toValues;
  }

  /** No board is searched for such a card, so the bonus is one of the rules, for that kind. */
  private Aura toItself(int kind) {
    return (game, card) -> {
      int pile = CardRefs.pile(game, card);
      if (CardRefs.kind(game, card) != kind || (parts >> PileId.part(pile) & 1) == 0) {
        return 0;
      }
      int me = game.me();
      game.actAs(game.table().playerFor(pile), card);
      int amount = aura.bonus(game, card);
      game.actAs(me, ReadOnlyTable.NONE);
      return amount;
    };
  }
}
