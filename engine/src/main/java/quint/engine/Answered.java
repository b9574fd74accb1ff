package quint.engine;

/** A prompt that a seat faced, and the index of the answer that it gave. */
public record Answered(View view, int answer) {}
