package quint.studio.internal.check;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.effects.internal.DeckRules;
import quint.effects.internal.PackPaths;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.steps.Steps;
import quint.effects.internal.steps.choices.ActionSteps;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Origin;

/**
 * Finds the cards, options, triggers and steps that random games never reached. It names only the
 * outermost, since all that is inside follows from that.
 */
final class UnusedParts {
  private record Point(String file, int line, int column) {
    static Point of(Origin origin) {
      return new Point(origin.file(), origin.line(), origin.column());
    }

    static Point of(SourcePosition spot) {
      return new Point(spot.file(), spot.line(), spot.column());
    }
  }

  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N}_-]*+");
  private static final Pattern COMMENT = Pattern.compile("(?m)(?:^| )#.*");
  private static final String ABILITIES = "abilities";

  private final Pack pack;
  private final RandomGames games;
  private final TrialDecks decks;
  private final Set<Point> compiled;
  private final Set<Point> reached;
  private final List<Problem> found = new ArrayList<>();

  /** In all the pack's YAML, its base's too, how often each word stands. */
  private final Map<String, Long> mentions;

  UnusedParts(Pack pack, RandomGames games, TrialDecks decks) {
    this.decks = decks;
    this.pack = pack;
    this.games = games;
    this.mentions =
        pack.files().layers().stream()
            .flatMap(layer -> layer.files().entrySet().stream())
            .filter(file -> PackPaths.hasRules(file.getKey()))
            .flatMap(
                file -> WORD.matcher(COMMENT.matcher(file.getValue()).replaceAll("")).results())
            .collect(
                Collectors.groupingBy(word -> Names.normal(word.group()), Collectors.counting()));
    this.compiled =
        INTERNALS.program(pack.rules()).origins().stream()
            .map(Point::of)
            .collect(Collectors.toSet());
    this.reached = games.reached().stream().map(Point::of).collect(Collectors.toSet());
  }

  List<Problem> in(PackSource source) {
    source.entries("sequences").forEach(this::checkCalled);
    source.entries("cards").stream()
        .filter(this::fitsNoDeck)
        .forEach(
            card ->
                found.add(
                    card.key()
                        .spot()
                        .problem(
                            "no legal deck was found with this card: it has too many factions, or too few cards can go with it")));
    source.entries("keywords").stream()
        .filter(this::isNeverHad)
        .forEach(
            keyword ->
                found.add(
                    keyword
                        .key()
                        .spot()
                        .problem(
                            "no card has the keyword "
                                + Names.quote(keyword.name())
                                + ", and nothing gives it")));
    if (!offersAbilities()) {
      abilities(source)
          .filter(ability -> ability.entry("response").isEmpty())
          .findFirst()
          .ifPresent(
              ability ->
                  found.add(
                      ability
                          .spot()
                          .problem(
                              "abilities are never offered, since no step says \"use-an-ability\". Add it to the turn, as in \"take-actions: [use-an-ability]\".")));
    }
    if (!games.isConclusive() || !decks.isComplete()) {
      return found;
    } else if (pack.rules().components().isBasic()) {
      Stream.of("start", "setup", "turn")
          .flatMap(key -> source.sections(key).stream())
          .forEach(this::steps);
      source.entries("sequences").forEach(this::sequence);
    } else {
      // Such games have steps for rare hands, as for shooting the moon, so only whole phases count.
      source.entries("phases").stream()
          .filter(phase -> neverRan(phase.value()))
          .forEach(phase -> warn(phase.key(), "this phase never came up"));
    }
    source.entries("cards").forEach(this::card);
    source.entries("keywords").stream()
        .filter(keyword -> keyword.value() instanceof Node.Mapping && !isNeverHad(keyword))
        .forEach(keyword -> keyword.value().entries().forEach(this::checkEntry));
    source.sections("rules").stream().flatMap(rules -> rules.items().stream()).forEach(this::rule);
    return found;
  }

  private void rule(Node rule) {
    rule.entry("do")
        .filter(this::neverRan)
        .ifPresent(steps -> warn(rule, "this rule never ran its steps"));
    rule.entries().stream().filter(part -> part.name().equals(ABILITIES)).forEach(this::checkEntry);
  }

  /** Whether a keyword is on no card, and is named nowhere but in its own definition. */
  private boolean isNeverHad(Node.Entry keyword) {
    Components box = pack.rules().components();
    CardNumber number = box.cardNumber(keyword.name()).orElseThrow();
    long own =
        words(keyword.value())
            .flatMap(word -> WORD.matcher(word.text()).results())
            .filter(word -> Names.normal(word.group()).equals(number.id()))
            .count();
    return box.kinds().stream().allMatch(kind -> number.printedOn(kind) == 0)
        && mentions.getOrDefault(number.id(), 0L) == own + 1;
  }

  private boolean offersAbilities() {
    return mentions.containsKey(ActionSteps.USE.name())
        || games.reached().stream().anyMatch(step -> step.step().equals(ActionSteps.USE.name()));
  }

  private static Stream<Node> abilities(PackSource source) {
    return Stream.concat(
            Stream.of("cards", "keywords")
                .flatMap(key -> source.entries(key).stream())
                .map(Node.Entry::value),
            source.sections("rules").stream().flatMap(rules -> rules.items().stream()))
        .filter(Node.Mapping.class::isInstance)
        .flatMap(owner -> owner.entry(ABILITIES).stream())
        .flatMap(list -> list.items().stream());
  }

  private boolean fitsNoDeck(Node.Entry card) {
    return decks.unfit().stream().anyMatch(unfit -> unfit.id().equals(card.name()));
  }

  private void sequence(Node.Entry sequence) {
    String message = "the sequence " + Names.quote(sequence.name()) + " never ran";
    checkBlock(sequence.value(), sequence.key(), message);
  }

  private void checkCalled(Node.Entry sequence) {
    if (!has(sequence.value(), compiled) && !isCalledWithNoStepsOfItsOwn(sequence)) {
      SourcePosition key = sequence.key().spot();
      found.add(key.problem("nothing runs the sequence " + Names.quote(sequence.name())));
    }
  }

  /** A sequence that is empty, or only runs others, leaves no trace of its own in the program. */
  private boolean isCalledWithNoStepsOfItsOwn(Node.Entry sequence) {
    Set<String> builtIn = Steps.builtIn().stream().map(StepKind::name).collect(Collectors.toSet());
    builtIn.remove("run");
    if (pack.format() > 1 && mentions.getOrDefault(sequence.name(), 0L) > 1) {
      // What an action opens with is a part of the prompt that offers it.
      builtIn.removeAll(List.of("choose-card", "require", ActionSteps.USE.name()));
    }
    return words(sequence.value()).noneMatch(word -> builtIn.contains(word.name()));
  }

  private void card(Node.Entry card) {
    CardKind kind = pack.rules().components().kind(card.name()).orElseThrow();
    if (games.tookPart(kind) || has(card.value(), reached)) {
      Optional<Node> silent =
          card.value().entry("response").filter(response -> !games.hasResponded(kind));
      silent.ifPresent(response -> warn(response, kind.name() + " was never played in response"));
      card.value().entries().stream()
          .filter(part -> silent.isEmpty() || !List.of("play", "to-play").contains(part.name()))
          .forEach(part -> checkPart(kind, part));
    } else if (!isLeftOutOnPurpose(card) && !fitsNoDeck(card)) {
      String hint =
          kind.copies() > 0
                  || DeckRules.of(pack).filter(rules -> rules.most(kind.id()) > 0).isPresent()
              ? ""
              : kind.supply() > 0
                  ? ". No player took it from the supply."
                  : ". It has no copies, and nothing created it.";
      found.add(
          card.key().spot().problem(kind.name() + " never came into play in " + games + hint));
    }
  }

  /** Setting only the copies of a base pack's card is how a pack leaves that card out. */
  private boolean isLeftOutOnPurpose(Node.Entry card) {
    return pack.files().layers().size() > 1
        && card.value().entries().stream().map(Node.Entry::name).toList().equals(List.of("copies"));
  }

  private void checkPart(CardKind kind, Node.Entry part) {
    if (part.name().equals("play")) {
      checkBlock(part.value(), part.key(), "the ability of " + kind.name() + " never ran");
    } else {
      checkEntry(part);
    }
  }

  private void checkEntry(Node.Entry entry) {
    if (entry.name().equals("triggers")) {
      for (Node trigger : entry.value().items()) {
        checkBlock(trigger, trigger, "this trigger never ran its steps");
      }
    } else if (entry.name().equals(ABILITIES)) {
      entry.value().items().stream()
          .filter(ability -> offersAbilities() || ability.entry("response").isPresent())
          .forEach(ability -> checkBlock(ability, ability, "this ability was never used"));
    } else if (entry.value() instanceof Node.Mapping options
        && List.of("choose-option", "options").contains(entry.name())) {
      for (Node.Entry option : options.pairs()) {
        String message = "the option " + Names.quote(option.key().typed()) + " was never offered";
        checkBlock(option.value(), option.key(), message);
      }
    } else if (neverRan(entry.value()) && entry.name().equals("may")) {
      warn(entry.key(), "this was never offered");
    } else {
      steps(entry.value());
    }
  }

  /** Looks inside some steps, unless none of them ran: that is one warning. */
  private void checkBlock(Node steps, Node where, String message) {
    if (neverRan(steps)) {
      warn(where, message);
    } else {
      steps(steps);
    }
  }

  private void steps(Node list) {
    boolean afterWarning = false;
    for (Node step : list.items()) {
      if (!neverRan(step)) {
        afterWarning = false;
        if (step instanceof Node.Mapping mapping) {
          mapping.pairs().forEach(this::checkEntry);
        }
      } else if (!afterWarning) {
        afterWarning = true;
        warn(step, "this step never ran");
      }
    }
  }

  private void warn(Node where, String message) {
    found.add(where.spot().problem(message + " in " + games));
  }

  private boolean neverRan(Node node) {
    return has(node, compiled) && !has(node, reached);
  }

  private static boolean has(Node node, Set<Point> steps) {
    return words(node).anyMatch(word -> steps.contains(Point.of(word.spot())));
  }

  /** Every key and plain value in a node. A step's origin is one of them. */
  private static Stream<Node> words(Node node) {
    if (node instanceof Node.Mapping mapping) {
      return mapping.pairs().stream()
          .flatMap(entry -> Stream.concat(Stream.of(entry.key()), words(entry.value())));
    }
    return node instanceof Node.Sequence list
        ? list.nodes().stream().flatMap(UnusedParts::words)
        : Stream.of(node);
  }
}
