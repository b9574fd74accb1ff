package quint.client.internal.studio;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import quint.art.internal.pixel.Palette;
import quint.client.internal.editor.PileNames;
import quint.client.internal.sound.Sfx;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.Marks;
import quint.client.internal.table.TableListener;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Theme;
import quint.effects.BadInput;
import quint.effects.GameSetup;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.Refusal;
import quint.engine.Zone;
import quint.presenter.internal.BeatQueue;

/** The previewed card and the sandbox: its table, its question, and the ways to set it up. */
final class SandboxPanel {
  private static final Theme THEME =
      new Theme() {
        @Override
        public Palette palette() {
          return Palette.GREEN;
        }

        @Override
        public double pace() {
          return 2;
        }

        @Override
        public void play(Sfx effect) {
          // The studio is silent.
        }
      };

  private final Sandbox sandbox;
  private final Consumer<List<TracedEvent>> traced;
  private final JComboBox<CardKind> cards = PlainSwing.menu("Card", CardKind::name);
  private final JComboBox<Pile> places = PlainSwing.menu("Pile", this::pileName);
  private final SetupBar setup = new SetupBar(this::setUp);
  private final JLabel question = PlainSwing.label(" ");
  private final JList<String> answers = PlainSwing.list("Answers", this::answer);
  private final JPanel stages =
      new JPanel(null) {
        /** In a low window the preview is drawn small, to leave the table its room. */
        @Override
        public void doLayout() {
          int small = CardPreview.LEAST.height();
          int top = getHeight() >= 2 * small + TableView.LEAST.height() ? 2 * small : small;
          if (getComponentCount() == 2) {
            getComponent(0).setBounds(0, 0, getWidth(), top);
            getComponent(1).setBounds(0, top, getWidth(), getHeight() - top);
          }
        }
      };
  private final JPanel panel = new JPanel(new BorderLayout());
  private TableView table;
  private BeatQueue beats;
  private CardPreview preview;

  SandboxPanel(Sandbox sandbox, Consumer<List<TracedEvent>> traced, Runnable record) {
    this.sandbox = sandbox;
    this.traced = traced;
    beats = new BeatQueue(sandbox.pack().rules());
    table = new TableView(sandbox.pack());
    preview = new CardPreview(table.painter());

    cards.setPreferredSize(new Dimension(150, cards.getPreferredSize().height));
    places.setPreferredSize(new Dimension(150, places.getPreferredSize().height));
    cards.addActionListener(event -> chosenCard().ifPresent(preview::show));
    question.setFont(question.getFont().deriveFont(Font.BOLD));
    question.setBorder(BorderFactory.createEmptyBorder(4, 8, 4, 8));
    answers.setVisibleRowCount(5);
    JPanel setUp =
        PlainSwing.row(
            cards,
            PlainSwing.button(
                "Put in", "Adds the card there, and starts the turn again", this::putIn),
            places,
            PlainSwing.button(
                "Empty it",
                "Puts its cards under the deck, and starts the turn again",
                () -> arrange(sandbox::empty)));
    JPanel play =
        PlainSwing.row(
            PlainSwing.button(
                "New deal", "Shuffles and deals again", () -> arrange(at -> sandbox.deal())),
            PlainSwing.button(
                "Take back", "Undoes the last answer", () -> arrange(at -> sandbox.undo())),
            PlainSwing.button(
                "Record as a test", "Saves what you just played as a scenario", record));
    stages.setMinimumSize(new Dimension(2 * CardPreview.LEAST.width(), 0));
    panel.add(setup.component(), BorderLayout.NORTH);
    panel.add(stages, BorderLayout.CENTER);
    panel.add(
        PlainSwing.stack(
            PlainSwing.stack(question, new JScrollPane(answers)), PlainSwing.stack(setUp, play)),
        BorderLayout.SOUTH);
  }

  JComponent component() {
    return panel;
  }

  /** Builds the pictures anew, since the pack's cards and art may have changed. */
  void showPack() {
    table = new TableView(sandbox.pack());
    beats = new BeatQueue(sandbox.pack().rules());
    beats.setActing(Set.copyOf(sandbox.table().components().players()));
    table.setListener(
        new TableListener() {
          @Override
          public void clicked(Hotspot spot) {
            Optional.of(spots().indexOf(Optional.of(spot)))
                .filter(index -> index >= 0)
                .ifPresent(SandboxPanel.this::answer);
          }
        });
    preview = new CardPreview(table.painter());

    stages.removeAll();
    stages.add(Stage.of(THEME, CardPreview.LEAST, preview));
    stages.add(Stage.of(THEME, TableView.LEAST, table));
    stages.revalidate();
    setup.show(sandbox.pack());
    listPiles();
    Optional<String> chosen = chosenCard().map(CardKind::id);
    cards.removeAllItems();
    List<CardKind> kinds = sandbox.pack().rules().components().kinds();
    kinds.stream()
        .filter(
            kind ->
                kind.role() != CardKind.Role.COUNTER
                    || kind.isGained()
                    || sandbox.table().components().isBasic())
        .forEach(cards::addItem);
    CardKind lastCard =
        kinds.stream().reduce(kinds.get(0), (found, kind) -> kind.isMarker() ? found : kind);
    choose(chosen.flatMap(sandbox.pack().rules().components()::kind).orElse(lastCard));
    beats.jumpTo(sandbox.table());
    table.show(beats.snapshot(), near());
    refresh();
  }

  /** Previews a card, and makes it the one to put on the table. */
  void choose(CardKind kind) {
    cards.setSelectedItem(kind);
  }

  private String pileName(Pile pile) {
    Components components = sandbox.table().components();
    return components.piles().contains(pile) ? PileNames.of(components, pile) : "";
  }

  /** Each holder's hand comes first, since that is where a card to try usually goes. */
  private void listPiles() {
    Object chosen = places.getSelectedItem();
    places.removeAllItems();
    PileNames.inUse(sandbox.table()).stream()
        .sorted(
            Comparator.comparing(Pile::holder, Comparator.nullsLast(Comparator.naturalOrder()))
                .thenComparing(pile -> !pile.is(Zone.HAND))
                .thenComparing(pile -> !pile.is(Zone.BOARD)))
        .forEach(places::addItem);
    if (chosen != null) {
      places.setSelectedItem(chosen);
    }
  }

  private void setUp(GameSetup changes) {
    try {
      sandbox.setUp(changes);
    } catch (Refusal | BadInput refusal) {
      JOptionPane.showMessageDialog(panel, "That can't be set: " + refusal.getMessage());
    }
    showPack();
  }

  private void putIn() {
    chosenCard().ifPresent(kind -> arrange(at -> sandbox.put(kind, at)));
  }

  private void answer(int index) {
    int before = sandbox.events().size();
    sandbox.answer(index);
    List<Event> events = sandbox.events();
    beats.add(events.subList(before, events.size()));
    table.animator().play(beats::next, this::turnTable);
    refresh();
  }

  private void arrange(Consumer<Pile> change) {
    try {
      change.accept(places.getItemAt(places.getSelectedIndex()));
      beats.jumpTo(sandbox.table());
      table.glideTo(beats.snapshot());
      turnTable();
      refresh();
    } catch (Refusal refusal) {
      JOptionPane.showMessageDialog(panel, "That can't be done: " + refusal.getMessage() + ".");
    }
  }

  /** Among more than two, only the near hand has room to be read, so the chooser sits there. */
  private PlayerId near() {
    return sandbox
        .prompt()
        .filter(prompt -> sandbox.pack().setup().players() > 2)
        .map(Prompt::chooser)
        .orElse(table.side());
  }

  private void turnTable() {
    if (near() != table.side()) {
      table.show(table.table(), near());
    }
  }

  private void refresh() {
    question.setText(sandbox.status());
    question.setToolTipText("Now: " + sandbox.status());
    answers.setListData(sandbox.labels().toArray(String[]::new));
    table.setMarks(
        Marks.NONE
            .withTargets(spots().stream().flatMap(Optional::stream).toList(), true)
            .withSelected(sandbox.prompt().map(Prompt::picked).orElse(List.of())));
    traced.accept(sandbox.trace());
  }

  /** For each answer, where on the table it can be clicked. */
  private List<Optional<Hotspot>> spots() {
    return sandbox.prompt().map(Prompt::answers).orElse(List.of()).stream()
        .map(this::spotOf)
        .toList();
  }

  private Optional<Hotspot> spotOf(Answer answer) {
    if (answer instanceof Answer.Pick pick && table.spot(pick.place()) instanceof Hotspot.At) {
      return Optional.of(new Hotspot.At(pick.place()));
    }
    return answer instanceof Answer.Slot slot
            && table.table().pile(slot.place().pile()).look() != PileRule.Look.STACK
        ? Optional.of(new Hotspot.Gap(slot.place()))
        : Optional.empty();
  }

  private Optional<CardKind> chosenCard() {
    return Optional.ofNullable(cards.getItemAt(cards.getSelectedIndex()));
  }
}
