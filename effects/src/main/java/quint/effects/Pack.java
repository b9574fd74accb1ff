package quint.effects;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.DeckFile;
import quint.effects.internal.PackCompiler;
import quint.effects.internal.files.BundledPacks;
import quint.effects.internal.yaml.Names;
import quint.engine.Rules;
import quint.engine.internal.program.Revision;
import quint.engine.internal.program.Schooling;

/** A loaded game: its rules, its words for players, and the files that they came from. */
public final class Pack {
  private static final int MOST_SEATINGS = 24;

  private final PackFiles files;
  private final Rules rules;
  private final PackCompiler.Compiled compiled;
  private final UnaryOperator<String> labels;
  private final List<StepPlugin> plugins;

  /** What the computer players go by, if that is not this pack's own. */
  private final @Nullable Schooling borrowed;

  Pack(PackFiles files, UnaryOperator<String> labels, List<StepPlugin> plugins, GameSetup setup) {
    this(files, labels, plugins, setup, null);
  }

  private Pack(
      PackFiles files,
      UnaryOperator<String> labels,
      List<StepPlugin> plugins,
      GameSetup setup,
      @Nullable Schooling lent) {
    this.files = files;
    this.labels = labels;
    this.plugins = plugins;
    PackCompiler compiler = new PackCompiler(files, labels, plugins, setup);
    this.borrowed =
        lent != null
            ? lent
            : compiler
                .judgedAs()
                .map(
                    base ->
                        new Pack(
                                base,
                                path -> base.own().name() + "/" + path,
                                plugins,
                                GameSetup.USUAL)
                            .compiled.schooling())
                .orElse(null);
    this.compiled =
        compiler.compile(
            fingerprint ->
                Objects.requireNonNullElseGet(
                    borrowed,
                    () -> new Schooling(name(), fingerprint, learned(files), this::tables)));
    this.rules = compiled.rules();
  }

  private Pack(Pack other, Rules rules) {
    this.files = other.files;
    this.labels = other.labels;
    this.plugins = other.plugins;
    this.borrowed = other.borrowed;
    this.compiled = other.compiled;
    this.rules = rules;
  }

  /** A bundled pack in a save of Quint 1.0 has no such file, so it borrows today's. */
  private static @Nullable String learned(PackFiles files) {
    for (int at = files.layers().size() - 1; at >= 0; at--) {
      PackFiles.Layer layer = files.layers().get(at);
      String text = layer.files().get(Schooling.FILE);
      if (text != null) {
        return text;
      }
    }
    return BundledPacks.learned(files.layers().get(0).name()).orElse(null);
  }

  /**
   * See {@link Schooling#tables}. Each deck meets the next few, so that all are seen in every seat.
   */
  private List<Rules> tables() {
    List<Deck> own = decks();
    List<Rules> tables = new ArrayList<>();
    for (int players : playerCounts()) {
      for (int seating = 0;
          seating < Math.max(1, Math.min(MOST_SEATINGS, own.size() * own.size()));
          seating++) {
        List<Deck> seated = new ArrayList<>();
        for (int seat = 0; seat < players && !own.isEmpty(); seat++) {
          seated.add(own.get((seating + seat * (1 + seating / own.size())) % own.size()));
        }
        tables.add(
            new Pack(files, labels, plugins, new GameSetup(players, setup().options(), seated))
                .rules());
      }
    }
    return tables;
  }

  /** The bundled pack's or the folder's name, such as {@code abbey}. */
  public String name() {
    return files.own().name();
  }

  /** What the engine runs. */
  public Rules rules() {
    return rules;
  }

  /**
   * This pack under another {@linkplain Rules#revision revision}, as an older game needs it. For a
   * bundled pack that has moved to format 2, the first revision is its first edition: a pack with
   * other {@link #files}.
   */
  public Pack underRevision(int revision) {
    Optional<PackFiles.Layer> first =
        revision <= Revision.FIRST && format() > 1 && files.layers().size() == 1
            ? BundledPacks.firstEdition(files.own())
            : Optional.empty();
    if (first.isPresent()) {
      return new Pack(new PackFiles(List.of(first.get())), labels, plugins, GameSetup.USUAL)
          .underRevision(revision);
    }
    Rules revised = rules.underRevision(revision);
    return revised.equals(rules) ? this : new Pack(this, revised);
  }

  /** This pack for a new game. One from a save or a peer may run an earlier revision. */
  public Pack current() {
    return underRevision(Revision.CURRENT);
  }

  /** Its title, its words for players and its hints for drawing it. */
  public Presentation presentation() {
    return compiled.presentation();
  }

  /**
   * Its source, which {@link Packs#compile(PackFiles)} turns into the {@link #current} pack
   * anywhere.
   */
  public PackFiles files() {
    return files;
  }

  /** What errors and traces call one of the pack's own files, such as {@link PackFiles#MAIN}. */
  public String label(String path) {
    return labels.apply(path);
  }

  /** The steps that this pack uses and that plug-ins supply. */
  public List<String> pluginSteps() {
    return compiled.pluginSteps();
  }

  /** The format that it is written in. */
  public int format() {
    return compiled.format();
  }

  /** The numbers of players that it can be set up for, from the fewest. */
  public List<Integer> playerCounts() {
    return compiled.playerCounts();
  }

  /** What can be set when a game starts. */
  public List<GameOption> options() {
    return compiled.options();
  }

  /** The decks that it comes with. With none, players don't bring decks to this game. */
  public List<Deck> decks() {
    return compiled.decks().own();
  }

  /** The one of its {@link #decks} that has this id or name, in any letter case. */
  public Optional<Deck> deck(String typed) {
    String wanted = Names.normal(typed);
    return Stream.concat(
            decks().stream().filter(deck -> deck.id().equals(wanted)),
            decks().stream().filter(deck -> Names.normal(deck.name()).equals(wanted)))
        .findFirst();
  }

  /**
   * Reads a deck file, which has lines such as "3 Slinger".
   *
   * @throws BadInput with every reason why it is not a legal deck
   * @throws quint.engine.Refusal if this game has no decks
   */
  public Deck readDeck(Path file) {
    return DeckFile.read(file, compiled.decks().requireRules()).legal();
  }

  /**
   * The number of players, every option's value and each seat's deck that {@link #rules} are for.
   */
  public GameSetup setup() {
    return compiled.setup();
  }

  /**
   * This pack for another number of players, or with other options or decks. What is left out stays
   * as it is.
   *
   * @throws quint.engine.Refusal if the pack does not allow them
   * @throws BadInput if its scripts have a mistake that shows only with them
   */
  public Pack with(GameSetup changes) {
    Map<String, String> options = new HashMap<>(setup().options());
    changes.options().forEach((name, value) -> options.put(Names.normal(name), value));
    int players = changes.players() == 0 ? setup().players() : changes.players();
    List<Deck> decks = new ArrayList<>(changes.decks());
    setup().decks().stream().limit(Math.max(0, players)).skip(decks.size()).forEach(decks::add);
    GameSetup wanted = new GameSetup(players, options, decks);
    return wanted.equals(setup()) ? this : new Pack(files, labels, plugins, wanted, borrowed);
  }

  PackCompiler.Compiled compiled() {
    return compiled;
  }

  Pack judgedAs(Pack other) {
    return new Pack(files, labels, plugins, setup(), other.compiled.schooling());
  }

  /** What is allowed in it, but is unlikely to be meant. */
  public List<Problem> warnings() {
    return compiled.warnings();
  }

  /** A text file of the pack, such as {@code art/back.txt}, or else of a pack that it extends. */
  public Optional<String> text(String path) {
    return files.layers().stream()
        .map(layer -> layer.files().get(path))
        .filter(Objects::nonNull)
        .reduce((base, later) -> later);
  }

  /** A PNG file of the pack, or else of a pack that it extends. */
  public Optional<byte[]> image(String path) {
    return text(path).map(Base64.getMimeDecoder()::decode);
  }
}
