package quint.client.internal.studio;

import java.awt.BorderLayout;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.SyntaxConstants;
import org.fife.ui.rtextarea.RTextScrollPane;
import quint.effects.PackFiles;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.engine.CardKind;

/** The text of one of the pack's files, with the lines that have problems marked. */
final class YamlEditor {
  private static final Color MISTAKE = new Color(0xFFD9D4);

  private static final Color WARNING = new Color(0xFFF1B8);

  /** Translucent, so that a mistake's mark shows through it. */
  private static final Color CARET_LINE = new Color(0x1C005AC8, true);

  private final PackWorkspace workspace;
  private final RSyntaxTextArea text = new RSyntaxTextArea();
  private final JComboBox<String> files;
  private final JPanel conflictBar;
  private final JPanel panel;
  private String file = PackFiles.MAIN;
  private List<String> listed = List.of();
  private boolean showing;

  YamlEditor(PackWorkspace workspace, Runnable typed, Runnable caretMoved) {
    this.workspace = workspace;
    files = PlainSwing.menu("File", workspace.location()::shown);
    text.setSyntaxEditingStyle(SyntaxConstants.SYNTAX_STYLE_YAML);
    text.setTabsEmulated(true);
    text.setTabSize(2);
    text.setCurrentLineHighlightColor(CARET_LINE);
    text.getAccessibleContext().setAccessibleName("YAML");
    text.addCaretListener(event -> caretMoved.run());
    text.getDocument().addDocumentListener(new Typing(typed));
    files.addActionListener(
        event -> {
          if (!showing && files.getSelectedItem() instanceof String chosen) {
            open(chosen);
          }
        });
    conflictBar =
        PlainSwing.row(
            PlainSwing.label("Another program has changed this file."),
            PlainSwing.button(
                "Use its version",
                "Drops your typing; Undo brings it back",
                () -> workspace.resolve(file, false)),
            PlainSwing.button(
                "Keep mine",
                "The next save replaces its version",
                () -> workspace.resolve(file, true)));
    conflictBar.setBackground(WARNING);
    panel =
        PlainSwing.stack(
            PlainSwing.stack(
                PlainSwing.row(
                    PlainSwing.label("File"),
                    files,
                    PlainSwing.label(workspace.location().isZip() ? "To edit it, unzip it." : "")),
                conflictBar),
            new RTextScrollPane(text));
    panel.add(new CompletionPopup(text, this::suggestions).helpLine(), BorderLayout.SOUTH);
  }

  JComponent component() {
    return panel;
  }

  Optional<CardKind> cardAtCaret() {
    return workspace.cardAt(file, text.getCaretLineNumber() + 1);
  }

  /** Puts the caret where a note points, if that is in this pack. */
  void goTo(OutputLine message) {
    String path = workspace.fileOf(message.file()).orElse(null);
    if (path != null) {
      open(path);
      text.setCaretPosition(offsetOf(message.line(), message.column()));
      text.requestFocusInWindow();
    }
  }

  void refresh() {
    showing = true;
    List<String> names = List.copyOf(workspace.sources().keySet());
    if (!names.equals(listed)) {
      listed = names;
      files.removeAllItems();
      names.forEach(files::addItem);
    }
    boolean fresh = text.getText().isEmpty() || !names.contains(file);
    file = names.contains(file) ? file : PackFiles.MAIN;
    files.setSelectedItem(file);
    SourceFile source = workspace.sources().get(file);
    if (source != null && !source.text().equals(text.getText())) {
      int caret = text.getCaretPosition();
      text.beginAtomicEdit();
      text.setText(source.text());
      text.endAtomicEdit();
      text.setCaretPosition(fresh ? 0 : Math.min(caret, source.text().length()));
      if (fresh) {
        text.discardAllEdits();
      }
    }
    text.setEditable(source != null && !workspace.location().isZip());
    conflictBar.setVisible(source != null && source.hasConflict());
    showing = false;
    markProblems();
  }

  /** A scenario is no pack's file, so it gets none. */
  private Optional<Suggestions> suggestions() {
    return PackPaths.belongs(file)
        ? Optional.of(new Suggestions(workspace.pack()))
        : Optional.empty();
  }

  private void open(String path) {
    if (!path.equals(file)) {
      file = path;
      refresh();
      text.setCaretPosition(0);
      text.discardAllEdits();
    }
  }

  private void markProblems() {
    text.removeAllLineHighlights();
    mark(workspace.problems(), MISTAKE);
    mark(workspace.warnings(), WARNING);
  }

  private void mark(List<Problem> problems, Color color) {
    for (Problem problem : problems) {
      if (problem.line() > 0 && workspace.fileOf(problem.file()).filter(file::equals).isPresent()) {
        try {
          text.addLineHighlight(Math.min(problem.line(), text.getLineCount()) - 1, color);
        } catch (BadLocationException impossible) {
          throw new IllegalStateException(impossible);
        }
      }
    }
  }

  private int offsetOf(int line, int column) {
    Element row =
        text.getDocument()
            .getDefaultRootElement()
            .getElement(Math.max(1, Math.min(line, text.getLineCount())) - 1);
    return Math.min(row.getStartOffset() + Math.max(0, column - 1), row.getEndOffset() - 1);
  }

  private final class Typing implements DocumentListener {
    private final Runnable typed;

    Typing(Runnable typed) {
      this.typed = typed;
    }

    @Override
    public void insertUpdate(DocumentEvent event) {
      if (!showing) {
        workspace.type(file, text.getText());
        typed.run();
      }
    }

    @Override
    public void removeUpdate(DocumentEvent event) {
      insertUpdate(event);
    }

    @Override
    public void changedUpdate(DocumentEvent event) {
      // Only the colouring has changed.
    }
  }
}
