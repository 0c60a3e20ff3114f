package dev.sheaf.samples.spark;

import dev.sheaf.annotations.Categorical;
import dev.sheaf.annotations.Tensor;
import dev.sheaf.annotations.Unit;
import java.util.Random;

/** A stretch of a machine's vibration, along three axes. */
public record Window(
        long id,

        @Tensor(
                shape = {3, 32},
                axes = {"axis", "time"})
        @Unit("mm")
        float[][] displacement,

        @Categorical State state) {

    /** How the machine was running. */
    public enum State {
        SOUND,
        WORN
    }

    /** Made-up data: a worn machine shakes more. */
    static Window simulate(long id) {
        Random random = new Random(id * 0x9e3779b97f4a7c15L);
        State state = random.nextInt(5) == 0 ? State.WORN : State.SOUND;
        float[][] displacement = new float[3][32];
        for (float[] axis : displacement) {
            for (int time = 0; time < axis.length; time++) {
                axis[time] = (float) random.nextGaussian(0, state == State.WORN ? 1.3 : 1);
            }
        }
        return new Window(id, displacement, state);
    }
}
