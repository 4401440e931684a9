file-is-folder = { $file } is a folder: name the files in it
file-too-large = { $file } is over the limit of { $mebibytes } MiB
file-cannot-read = cannot read { $file }
file-cannot-write = cannot write { $file }
