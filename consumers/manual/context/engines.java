// with consumers/manual/Digits.java
// with samples/onnx/src/main/java/dev/sheaf/samples/onnx/LinearModel.java
import ai.onnxruntime.*;
import dev.sheaf.djl.*;
import dev.sheaf.onnx.*;

class Context extends Digits {
    final OrtSession session;
    final Dataset<Digit, DigitBatch> digits;

    Context() throws OrtException {
        OrtEnvironment environment = OrtEnvironment.getEnvironment();
        environment.setTelemetry(false);
        session = environment.createSession(
                LinearModel.export(FloatTensor.of(new float[640], 10, 64), FloatTensor.of(new float[10])));
        DigitArrow.write(path, records);
        digits = DigitArrow.open(path);
    }
}
