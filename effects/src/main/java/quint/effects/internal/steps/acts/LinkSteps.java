package quint.effects.internal.steps.acts;

import java.util.Arrays;
import java.util.List;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.CardLink;
import quint.engine.internal.program.StepContext;

/** The steps that attach one card to another, and that have a card remember others. */
public final class LinkSteps {
  private static final Setting OWN_CARD =
      Setting.optional(
          "card", Setting.Type.CARDS, "Which card or cards, on a board. Left out, this one.");
  private static final Setting BY =
      Setting.optional(
          "by", Setting.Type.CARD, "The card that does so, on a board. Left out, this one.");

  public static final StepKind ATTACH =
      new StepKind(
              "attach",
              "Attaches a card to another on a board, which is then its \"host\". It comes off when either leaves the boards, and otherwise stays where it lies.",
              List.of(
                  OWN_CARD,
                  Setting.optional(
                      "to", Setting.Type.CARD, "The host. Left out, the latest chosen.")),
              """
      - choose-card: columns
      - attach: {card: top of column-1, to: it}
      """,
              LinkSteps::compileAttach)
          .inFormat2();

  public static final StepKind DETACH =
      new StepKind(
              "detach",
              "Takes a card off its host.",
              List.of(OWN_CARD),
              """
      - detach: columns
      """,
              step -> compileEnd(orThis(step, "card"), CardLink.ATTACHED))
          .inFormat2();

  public static final StepKind REMEMBER =
      new StepKind(
              "remember",
              "A card on a board remembers others, as its \"remembered\", until it leaves the boards or they move again. They must be on a board or in a pile like a discard pile, so move them first.",
              List.of(WrittenStep.CARD, WrittenStep.WHERE, BY),
              """
      - choose-card: columns
      - remember: {by: top of column-1}
      """,
              LinkSteps::compileRemember)
          .inFormat2();

  public static final StepKind FORGET =
      new StepKind(
              "forget",
              "A card no longer remembers any.",
              List.of(BY),
              """
      - forget: top of column-1
      """,
              step -> compileEnd(orThis(step, "by"), CardLink.REMEMBERS))
          .inFormat2();

  private LinkSteps() {}

  private static Term.Many orThis(WrittenStep step, String key) {
    step.scope().symbols().noteCardsChange();
    step.scope().symbols().plan().noteNotBasic();
    return step.expressions()
        .many(step.get(key).orElse(new Node.Scalar("this", false, step.spot())));
  }

  private static CheckedStep compileAttach(WrittenStep step) {
    Term.Many cards = orThis(step, "card");
    Term.One host =
        step.expressions()
            .one(step.get("to").orElse(new Node.Scalar(Vocabulary.IT, false, step.spot())));
    return CheckedStep.of(
        "attach " + cards.noun().all() + " to " + host.text(),
        (next, linker) ->
            linker.doing(
                game -> {
                  int to = host.card().card(game);
                  for (int card : cards.cards().toArray(game)) {
                    if (isNew(game, card, CardLink.ATTACHED, to)) {
                      end(game, card, CardLink.ATTACHED);
                      game.emitLink(card, CardLink.ATTACHED, to, true);
                    }
                  }
                },
                next));
  }

  private static CheckedStep compileRemember(WrittenStep step) {
    Term.Many cards = step.cards();
    Term.Many by = orThis(step, "by");
    String who = step.get("by").isEmpty() ? "" : "have " + by.noun().all() + " ";
    return CheckedStep.of(
        who.isEmpty() && step.get("card").isEmpty() && step.get("where").isEmpty()
            ? Block.ALSO + "remember " + (cards.cards() instanceof OneCard ? "it" : "them")
            : who + "remember " + cards.noun().all(),
        (next, linker) ->
            linker.doing(
                game -> {
                  int[] others = cards.cards().toArray(game);
                  for (int card : by.cards().toArray(game)) {
                    Arrays.stream(others)
                        .filter(other -> isNew(game, card, CardLink.REMEMBERS, other))
                        .forEach(other -> game.emitLink(card, CardLink.REMEMBERS, other, true));
                  }
                },
                next));
  }

  private static CheckedStep compileEnd(Term.Many cards, CardLink link) {
    return CheckedStep.of(
        link == CardLink.ATTACHED
            ? "detach " + cards.noun().all()
            : "forget what " + cards.noun().each().replaceFirst("^each of ", "") + " remembers",
        (next, linker) ->
            linker.doing(
                game ->
                    Arrays.stream(cards.cards().toArray(game))
                        .forEach(card -> end(game, card, link)),
                next));
  }

  private static boolean isNew(StepContext game, int card, CardLink link, int other) {
    return link.isPossible(game.table(), card, other)
        && Arrays.stream(game.table().linked(card, link)).noneMatch(each -> each == other);
  }

  private static void end(StepContext game, int card, CardLink link) {
    int first = game.top();
    game.pushLinked(card, link, false);
    for (int at = first; at < game.top(); at++) {
      int other = game.cardAt(at);
      if (Arrays.stream(game.table().linked(card, link)).anyMatch(each -> each == other)) {
        game.emitLink(card, link, other, false);
      }
    }
    game.dropTo(first);
  }
}
