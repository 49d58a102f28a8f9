# The C modules that only the teacher's commands load.
all: $(BUILD)/modules/native/archive.so $(BUILD)/modules/native/csv.so

$(BUILD)/modules/native/archive.so: LIBS := -larchive
$(BUILD)/modules/native/csv.so: LIBS := -lcsv
$(BUILD)/modules/native/csv.so: $(BUILD)/objects/exercises/support/csv_reader.o
