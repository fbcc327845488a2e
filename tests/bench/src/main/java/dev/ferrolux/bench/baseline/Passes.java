package dev.ferrolux.bench.baseline;

/** What tells one peer method from the other: how it sums the visible lights for each pixel. */
interface Passes extends AutoCloseable {
    void draw(Viewpoint viewpoint);

    long bytes();

    @Override
    void close();
}
