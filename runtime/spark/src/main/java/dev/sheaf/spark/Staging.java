package dev.sheaf.spark;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/**
 * Hadoop's commit protocol, with a save's hidden folder as its output. No committer can replace a dataset in one step,
 * so {@link Swap} takes the files on from there.
 */
final class Staging {
    private final TaskAttemptContext context;
    private final FileOutputCommitter committer;

    /** For one attempt at a task. Spark numbers attempts across a whole application. */
    Staging(URI folder, Configuration hadoop, int partition, long attempt) throws IOException {
        Configuration own = new Configuration(hadoop);
        // Version 2 saves the driver a round of moves. Files that it leaves of a lost attempt are never published.
        own.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 2);
        own.setBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, false);
        context = new TaskAttemptContextImpl(
                own, new TaskAttemptID("sheaf", 0, TaskType.MAP, partition, (int) attempt & Integer.MAX_VALUE));
        committer = new FileOutputCommitter(new Path(folder), context);
    }

    /** For the driver. */
    Staging(URI folder, Configuration hadoop) throws IOException {
        this(folder, hadoop, 0, 0);
    }

    void setUpJob() throws IOException {
        committer.setupJob(context);
    }

    /** The folder of this attempt's own files. */
    Location workFolder() throws IOException {
        return Location.of(committer.getWorkPath(), context.getConfiguration());
    }

    void commitTask() throws IOException {
        if (committer.needsTaskCommit(context)) {
            committer.commitTask(context);
        }
    }

    void abortTask() throws IOException {
        committer.abortTask(context);
    }

    void commitJob() throws IOException {
        committer.commitJob(context);
    }
}
