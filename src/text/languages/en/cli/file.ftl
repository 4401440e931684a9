file-is-folder = { $file } is a folder: name the files in it
file-too-large = { $file } is over the limit of { $mebibytes } MiB
file-missing = cannot read { $file }: there is no such file
file-cannot-read = cannot read { $file }
file-cannot-write = cannot write { $file }
file-is-input = { $file } is the input: name another file
file-is-output = { $file } is the input, and the output goes there too: send it to another file
file-standard-input-is-output = the output goes to the file that standard input comes from: send it to another file
