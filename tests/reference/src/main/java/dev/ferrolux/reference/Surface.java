package dev.ferrolux.reference;

import java.util.List;
import org.joml.Vector3dc;

/**
 * What one pixel shows.
 *
 * @param fromCamera the position that depth gives, before it is moved to the grid
 * @param behind what shows through water or stained glass, or null
 */
record Surface(Vector3dc fromCamera, Cell cell, boolean plant, Receiver front, Receiver behind) {
    List<Receiver> receivers() {
        return behind == null ? List.of(front) : List.of(front, behind);
    }
}
