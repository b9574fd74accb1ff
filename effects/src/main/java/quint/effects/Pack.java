package quint.effects;

import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import quint.engine.Rules;
import quint.engine.internal.program.Revision;

/** A loaded game: its rules, its words for players, and the files that they came from. */
public final class Pack {
  private final PackFiles files;
  private final Rules rules;
  private final Presentation presentation;
  private final List<String> pluginSteps;
  private final UnaryOperator<String> labels;

  Pack(
      PackFiles files,
      Rules rules,
      Presentation presentation,
      List<String> pluginSteps,
      UnaryOperator<String> labels) {
    this.labels = labels;
    this.files = files;
    this.rules = rules;
    this.presentation = presentation;
    this.pluginSteps = List.copyOf(pluginSteps);
  }

  /** The bundled pack's or the folder's name, such as {@code abbey}. */
  public String name() {
    return files.own().name();
  }

  /** What the engine runs. */
  public Rules rules() {
    return rules;
  }

  /** This pack under another {@linkplain Rules#revision revision}, as an older game needs it. */
  public Pack underRevision(int revision) {
    Rules revised = rules.underRevision(revision);
    return revised.equals(rules)
        ? this
        : new Pack(files, revised, presentation, pluginSteps, labels);
  }

  /** This pack for a new game. One from a save or a peer may run an earlier revision. */
  public Pack current() {
    return underRevision(Revision.CURRENT);
  }

  /** Its title, its words for players and its hints for drawing it. */
  public Presentation presentation() {
    return presentation;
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
    return pluginSteps;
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
