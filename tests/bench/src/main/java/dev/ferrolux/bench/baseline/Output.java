package dev.ferrolux.bench.baseline;

import dev.ferrolux.bench.gl.Program;
import java.util.List;

/** The last step of a baseline: what becomes of the light that it has summed for a pixel. */
interface Output extends AutoCloseable {
    List<String> defines();

    /** Readies the target and the current program for a full-screen pass. */
    void bind(Program program, Viewpoint viewpoint);

    long bytes();

    @Override
    void close();
}
